#include "analysis/fit_causes.h"

#include "analysis/fit_warnings.h"
#include "base/tr.h"
#include "model/model_table.h"
#include "scene/film.h"

namespace arcwise {
namespace {

/// With enough rare mistakes at once, any g could be explained.
constexpr double kRarest = 2.7;

/// One way in which the axes, the lengths or the times may have been misread. An empty sentence means that they were
/// not.
struct Reading {
    Cause cause;
    Remap remap = {};
    /// Roughly minus the logarithm of how often it happens.
    double rarity = 0;
};

Reading readingOf(const QString& sentence, const QString& label, const Remap& remap, const QString& flags,
                  double rarity) {
    return {{sentence, Correction{label, remap}, flags}, remap, rarity};
}

Vec3 remappedAcceleration(Vec3 acceleration, const Remap& remap) {
    return (remap.xAxis * acceleration.x + remap.yAxis * acceleration.y) / squared(remap.timeScale);
}

/// The ways to turn the axes so that the acceleration points nearly straight down.
std::vector<Reading> axisReadings(Vec3 acceleration) {
    const QString onItsSide = Tr::tr("The camera seems to have been on its side.");
    std::vector<Reading> all{
        {},
        {downwardsCause(), downwardsCause().correction->remap},
        readingOf(Tr::tr("The x and y columns seem to be swapped."), Tr::tr("Swap x and y"), {{0, 1}, {1, 0}}, {}, 0),
        readingOf(onItsSide, Tr::tr("Rotate the axes"), {{0, -1}, {1, 0}}, {}, 0.2),
        readingOf(onItsSide, Tr::tr("Rotate the axes"), {{0, 1}, {-1, 0}}, {}, 0.2)};
    std::erase_if(all, [&](const Reading& each) {
        const Vec3 turned = remappedAcceleration(acceleration, each.remap);
        return !(-turned.y > std::abs(turned.x));
    });
    return all;
}

std::vector<Reading> lengthReadings() {
    const auto unit = [](const QString& sentence, const QString& label, const char* symbol, double rarity) {
        const double size = *typedUnitSize(symbol, Unit::Metre);
        return readingOf(sentence, label, {{size, 0}, {0, size}}, QString("--unit ") + symbol, rarity);
    };
    return {{},
            unit(Tr::tr("The positions seem to be in centimetres."), Tr::tr("Read as centimetres"), "cm", 1),
            unit(Tr::tr("The positions seem to be in millimetres."), Tr::tr("Read as millimetres"), "mm", 1.1),
            unit(Tr::tr("The positions seem to be in feet."), Tr::tr("Read as feet"), "ft", 1.6),
            unit(Tr::tr("The positions seem to be in inches."), Tr::tr("Read as inches"), "in", 1.9)};
}

std::vector<Reading> timeReadings(const Measurements& measurements) {
    const auto flags = [&](double scale) {
        return "--time-unit " + QString::number(scale * measurements.fileUnit, 'g', 6);
    };
    std::vector<Reading> all{{},
                             readingOf(Tr::tr("The times seem to be in milliseconds."), Tr::tr("Read as milliseconds"),
                                       {.timeScale = 1e-3}, flags(1e-3), 1),
                             readingOf(Tr::tr("The times seem to be in microseconds."), Tr::tr("Read as microseconds"),
                                       {.timeScale = 1e-6}, flags(1e-6), 1.2)};
    std::vector<double> times;
    std::ranges::transform(measurements.points, std::back_inserter(times), &Measured::t);
    // Only times that step like a video's, or count its frames, can have come from a wrong frame rate.
    const double step = typicalTimeStep(times);
    if (std::ranges::any_of(std::array{1, 15, 24, 25, 30, 50, 60, 120, 240},
                            [&](int rate) { return std::abs(rate * step - 1) < 0.035; }))
        for (const auto& [rate, rarity] :
             {std::pair{30, 1.3}, {60, 1.3}, {120, 1.4}, {240, 1.4}, {25, 1.5}, {50, 1.7}, {15, 1.9}})
            all.push_back(
                readingOf(Tr::tr("The frame rate may be wrong: the points fit %1 frames per second.").arg(rate),
                          Tr::tr("Use %1 frames per second").arg(rate), {.timeScale = 1 / (rate * step)},
                          flags(1 / (rate * step)), rarity));
    return all;
}

Reading combined(const Reading& first, const Reading& second) {
    if (first.cause.sentence.isEmpty() || second.cause.sentence.isEmpty())
        return first.cause.sentence.isEmpty() ? second : first;
    const auto turned = [&](Vec3 axis) { return second.remap.xAxis * axis.x + second.remap.yAxis * axis.y; };
    return readingOf(
        first.cause.sentence + u' ' + second.cause.sentence, Tr::tr("Make these corrections"),
        {turned(first.remap.xAxis), turned(first.remap.yAxis), first.remap.timeScale * second.remap.timeScale},
        QString(first.cause.flags + u' ' + second.cause.flags).trimmed(), first.rarity + second.rarity);
}

bool areWholeNumbers(const QList<Measured>& points) {
    return std::ranges::all_of(
        points, [](const Measured& point) { return point.x == std::round(point.x) && point.y == std::round(point.y); });
}

double quadraticResidual(const Measurements& measurements) {
    double sum = 0;
    for (const auto coordinate : {&Measured::x, &Measured::y}) {
        const Coordinates terms = fitPolynomial(measurements.points, coordinate, 2);
        for (const Measured& point : measurements.points)
            sum += squared(terms[0] + point.t * (terms[1] + point.t * terms[2]) - point.*coordinate);
    }
    return std::sqrt(sum / static_cast<double>(measurements.points.size()));
}

} // namespace

std::vector<Cause> readingMistakes(const Measurements& measurements, Vec3 acceleration, double expectedGravity) {
    const std::vector<Reading> axes = axisReadings(acceleration);
    // Points that curve by no more than their scatter show nothing about the axes or the units.
    const double sag = length(acceleration) * squared(spanInUse(measurements).span()) / 8;
    if (axes.empty() || sag < 2 * quadraticResidual(measurements))
        return {};
    std::vector<Reading> fitting;
    for (const Reading& time : timeReadings(measurements))
        for (const Reading& lengths : lengthReadings())
            if (const Reading scale = combined(lengths, time);
                scale.rarity < kRarest &&
                std::abs(length(remappedAcceleration(acceleration, scale.remap)) / expectedGravity - 1) <
                    (scale.rarity == 0 ? 0.2 : 0.15))
                for (const Reading& turn : axes)
                    fitting.push_back(combined(scale, turn));
    std::ranges::stable_sort(fitting, {}, &Reading::rarity);
    std::vector<Cause> causes;
    // No unit is known for a pixel, so it fits any g that is far too large.
    const bool mayBePixels =
        length(acceleration) > 10 * expectedGravity && (fitting.empty() || areWholeNumbers(measurements.points));
    if (mayBePixels)
        causes.push_back({Tr::tr("The positions may be in pixels. If so, give the size of one pixel as their unit."),
                          {},
                          "--unit 2.5mm"});
    for (const Reading& each : fitting)
        if (causes.size() < 2 && each.rarity < fitting[0].rarity + 0.7 && !each.cause.sentence.isEmpty())
            causes.push_back(each.cause);
    // Whatever else is wrong, nothing falls upwards or sideways.
    if (fitting.empty() && !axes[0].cause.sentence.isEmpty())
        causes = {mayBePixels ? Cause{causes[0].sentence + u' ' + axes[0].cause.sentence, axes[0].cause.correction,
                                      causes[0].flags + u' ' + axes[0].cause.flags}
                              : axes[0].cause};
    return causes;
}

const Model& modelWithDrag() {
    return *std::ranges::find_if(models(),
                                 [](const Model& model) { return FitRequest{defaultScenario(model)}.hasDrag(); });
}

DragEvidence dragEvidence(const Measurements& measurements, double expectedGravity) {
    Measurements few = measurements;
    few.points.removeIf([](const Measured& point) { return !point.used; });
    few.points = thinned(few.points, 100);
    if (few.points.size() < 6)
        return DragEvidence::Against;
    few = startingAt(few, spanInUse(few));
    const Scenario inAir = defaultScenario(modelWithDrag()).with(Role::Gravity, expectedGravity);
    const Expected<Fit> fit = fitWithoutWarnings(few, fitRequestFor(inAir, {inAir.model->idOf(Role::Gravity)}));
    Box box;
    for (const Measured& point : few.points)
        box.include({point.x, point.y});
    if (!fit || fit->estimate(Role::DragConstant)->value <= 0 || fit->rms > 0.03 * box.size())
        return DragEvidence::Against;
    // Twice the logarithm of the likelihood ratio. The floor keeps rounding from deciding between two exact fits.
    const double floor = 1e-4 * box.size();
    const double evidence =
        static_cast<double>(few.points.size()) * 2 * std::log((quadraticResidual(few) + floor) / (fit->rms + floor));
    return evidence > 8 ? DragEvidence::For : evidence > -6 ? DragEvidence::Neutral : DragEvidence::Against;
}

Cause downwardsCause() {
    return {Tr::tr("The y axis seems to point downwards."), Correction{Tr::tr("Reverse y"), {{1, 0}, {0, -1}}},
            "--flip y"};
}

Cause dragCause(DragEvidence evidence) {
    return {evidence == DragEvidence::For ? Tr::tr("Air resistance (drag) explains it: with drag and the expected g, "
                                                   "the model fits the points better than any parabola.")
                                          : Tr::tr("Air resistance (drag) may have slowed a light object."),
            Correction{.label = Tr::tr("Include air resistance"), .addsDrag = true}, "--model " + modelWithDrag().id};
}

} // namespace arcwise
