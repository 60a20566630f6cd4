#include "lesson/filter/curve_description.h"

#include "base/tr.h"
#include "scene/landmarks.h"

#include <span>

namespace arcwise {
namespace {

constexpr size_t kMostDescribedLegs = 6;

std::vector<Sample> finiteSamples(std::vector<Sample> samples) {
    std::erase_if(samples, [](const Sample& each) { return !std::isfinite(each.x) || !std::isfinite(each.y); });
    return samples;
}

/// A stretch of a curve between two turning points or corners.
struct Leg {
    enum class Bend { Flattens, Straight, Steepens, SteepestHalfway, FlattestHalfway };

    Sample end;
    /// −1, 0 or 1.
    int across;
    int up;
    Bend bend;
};

/// From the side of its chord on which the stretch lies, a quarter and three quarters of the way along.
Leg::Bend bendOf(std::span<const Sample> stretch) {
    using enum Leg::Bend;
    const auto lagAt = [&](double share) {
        Sample before{0, 0};
        for (const Sample& each : stretch) {
            const Sample here{(each.x - stretch[0].x) / (stretch.back().x - stretch[0].x),
                              (each.y - stretch[0].y) / (stretch.back().y - stretch[0].y)};
            if (here.x + here.y >= 2 * share)
                return std::lerp(before.x - before.y, here.x - here.y,
                                 (2 * share - before.x - before.y) / (here.x + here.y - before.x - before.y));
            before = here;
        }
        return 0.0;
    };
    const double early = lagAt(0.25);
    const double late = lagAt(0.75);
    if (early * late < 0 && std::min(std::abs(early), std::abs(late)) > 0.02)
        return early > 0 ? SteepestHalfway : FlattestHalfway;
    return std::abs(early + late) < 0.015 ? Straight : early + late > 0 ? Steepens : Flattens;
}

/// The turning points and corners, and the points at which the curve turns back sideways.
std::vector<Landmark> legEndsOf(const std::vector<Sample>& samples) {
    std::vector<Sample> turned;
    for (const Sample& each : samples)
        turned.push_back({each.y, each.x});
    std::vector<Landmark> ends = landmarksOf(samples);
    for (const Landmark& each : landmarksOf(turned))
        if (each.kind != Landmark::Kind::Corner)
            ends.push_back({each.kind, each.index, {each.at.y, each.at.x}});
    std::erase_if(ends, [](const Landmark& each) { return each.kind == Landmark::Kind::Root; });
    std::ranges::stable_sort(ends, {}, &Landmark::index);
    ends.push_back({Landmark::Kind::Corner, static_cast<double>(samples.size() - 1), samples.back()});
    return ends;
}

std::vector<Leg> legsOf(const std::vector<Sample>& samples) {
    if (samples.size() < 2)
        return {};
    const Box bounds = boundsOfSamples(samples);
    const auto signWithin = [](double change, const Interval& range) {
        const double least = std::max(1e-3 * range.span(), 1e-9 * std::abs(range.high));
        return change > least ? 1 : change < -least ? -1 : 0;
    };
    std::vector<Leg> legs;
    size_t first = 0;
    for (const Landmark& end : legEndsOf(samples)) {
        const auto last = static_cast<size_t>(end.index);
        const std::span stretch = std::span(samples).subspan(first, last - first + 1);
        Leg leg{end.at, signWithin(stretch.back().x - stretch[0].x, bounds.x),
                signWithin(stretch.back().y - stretch[0].y, bounds.y), Leg::Bend::Straight};
        if (leg.across != 0 && leg.up != 0)
            leg.bend = bendOf(stretch);
        if (leg.across != 0 || leg.up != 0)
            legs.push_back(leg);
        first = last;
    }
    return legs;
}

QString courseOf(const Leg& leg) {
    if (leg.up == 0)
        return Tr::tr("stays level");
    if (leg.across == 0)
        return leg.up > 0 ? Tr::tr("goes straight up") : Tr::tr("goes straight down");
    const std::array rises{Tr::tr("rises less and less steeply"), Tr::tr("rises in a straight line"),
                           Tr::tr("rises more and more steeply"), Tr::tr("rises, most steeply in the middle"),
                           Tr::tr("rises, least steeply in the middle")};
    const std::array falls{Tr::tr("falls less and less steeply"), Tr::tr("falls in a straight line"),
                           Tr::tr("falls more and more steeply"), Tr::tr("falls, most steeply in the middle"),
                           Tr::tr("falls, least steeply in the middle")};
    const QString course = (leg.up > 0 ? rises : falls).at(static_cast<size_t>(leg.bend));
    //: %1 is such as "falls in a straight line"
    return leg.across > 0 ? course : Tr::tr("%1 towards the left").arg(course);
}

bool isClosedLoop(const std::vector<Sample>& samples) {
    const Box bounds = boundsOfSamples(samples);
    return std::abs(samples.back().x - samples[0].x) < 1e-3 * bounds.x.span() &&
           std::abs(samples.back().y - samples[0].y) < 1e-3 * bounds.y.span();
}

} // namespace

QString describeCurve(const QString& name, const std::vector<Sample>& drawn, const PlaceNamer& place) {
    const std::vector<Sample> samples = finiteSamples(drawn);
    const std::vector<Leg> legs = legsOf(samples);
    if (legs.empty())
        return {};
    QStringList clauses;
    if (place)
        clauses << Tr::tr("starts at %1").arg(place(samples.front()));
    for (size_t i = 0; i < std::min(legs.size(), kMostDescribedLegs); ++i)
        //: %1 is such as "rises in a straight line", and %2 is a point
        clauses << (place ? Tr::tr("%1 as far as %2").arg(courseOf(legs[i]), place(legs[i].end)) : courseOf(legs[i]));
    if (legs.size() > kMostDescribedLegs)
        clauses << Tr::tr("turns %n more times", nullptr, static_cast<int>(legs.size() - kMostDescribedLegs));
    if (isClosedLoop(samples))
        clauses << Tr::tr("ends where it began");
    //: Between two clauses of a curve's description, such as "stays level" and "goes straight down"
    const QString then = Tr::tr("; then ");
    //: %1 names a curve, and %2 is a list such as "starts at 0 m; then rises in a straight line"
    return Tr::tr("%1: it %2.").arg(name, clauses.join(then));
}

} // namespace arcwise
