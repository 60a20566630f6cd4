#include "lesson/features/fitted_path.h"

#include "lesson/features/support.h"
#include "lesson/features/target.h"
#include "lesson/features/writing_up.h"
#include "video/film_advice.h"

#include <QJsonArray>

namespace arcwise {
namespace {

Chart residualChart(const Measurements& measurements, const Fit& fit) {
    Chart chart{"residuals",
                timeAxis(),
                {"residuals", "", Unit::Metre, Tr::tr("Residuals") + (measurements.hasX ? " ○x ●y" : "")}};
    Series across{{"x", "x", Unit::Metre, "", Hue::Horizontal}, {}, Series::Style::Dots, 1};
    Series up{{"y", "y", Unit::Metre, "", Hue::Vertical}, {}, Series::Style::Dots};
    for (const Measured& point : thinned(measurements.points, 300)) {
        if (!point.used || point.t < 0)
            continue;
        const Vec3 fitted = fit.path(point.t).position;
        across.samples.push_back({point.t, point.x - fitted.x});
        up.samples.push_back({point.t, point.y - fitted.y});
    }
    if (measurements.hasX)
        chart.series.push_back(across);
    chart.series.push_back(up);
    return chart;
}

Chart residualChart(const Measurements& measurements, const VelocityLine& line) {
    Series residuals{{"v_y", "v_y", Unit::Speed, "", Hue::Vertical}, {}, Series::Style::Dots};
    for (const Measured& velocity : velocitiesOf(thinned(measurements.points, 300)))
        residuals.samples.push_back({velocity.t, velocity.y - line.at(velocity.t)});
    return {"residuals", timeAxis(), {"residuals", "", Unit::Speed, Tr::tr("Residuals")}, {residuals}};
}

QString fitLabel() {
    //: The noun, written beside the fitted curve
    return Tr::tr("fit");
}

Series fittedSeries(const Channel& channel, Interval time, const RealFunction& value) {
    Series series{channel, {}, Series::Style::Fitted, 0, {.text = fitLabel()}};
    series.quantity.hue = Hue::Other;
    for (const double t : evenGrid(time, 60))
        series.samples.push_back({t, value(t)});
    return series;
}

std::optional<Series> fittedSeries(const Channel& channel, Interval time, const Path& path) {
    const bool across = channel.role == Role::X || channel.role == Role::VelocityX;
    const bool isPosition = channel.role == Role::X || channel.role == Role::Y;
    if (!across && !isPosition && channel.role != Role::VelocityY)
        return {};
    return fittedSeries(channel, time, RealFunction([&](double t) {
                            const Vec3 vector = isPosition ? path(t).position : path(t).velocity;
                            return across ? vector.x : vector.y;
                        }));
}

/// Whether the run is visibly different from the fit.
bool differsVisibly(const Run& run, const Fit& fit, Interval time) {
    const double size = length(fit.path(time.high).position - fit.path(time.middle()).position) +
                        length(fit.path(time.middle()).position - fit.path(time.low).position);
    return std::ranges::any_of(evenGrid({time.low, std::max(time.low, 0.98 * time.high)}, 6), [&](double t) {
        return length(run.motion.at(t).position - fit.path(t).position) > std::max(fit.rms, 0.005 * size);
    });
}

void showLine(const Showing& showing, Contribution& out) {
    const Expected<VelocityLine> line = fitVelocityLine(*showing.slide.part<Measurements>());
    out.findings.push_back(
        {Finding::Topic::Data,
         line ? Tr::tr("The gradient of the line through %n velocities gives g = %1.", nullptr, line->points)
                    .arg(estimateText(line->gravity, showing.format))
              : line.problem().message});
    if (!line)
        return;
    out.overlayOn = [line = *line](const Channel& channel) -> std::optional<Series> {
        if (channel.role != Role::VelocityY)
            return {};
        return fittedSeries(channel, line.time, RealFunction([&](double t) { return line.at(t); }));
    };
    out.charts.push_back(residualChart(*showing.slide.part<Measurements>(), *line));
    out.derivation = deriveSlope(*line, showing.run);
}

QString fitFinding(const Showing& showing, const Fit& fit) {
    if (const Fit::Estimate* gravity = fit.estimate(Role::Gravity))
        return Tr::tr("The fit to %n points gives g = %1, with an rms residual of %2.", nullptr, fit.points)
            .arg(estimateText(*gravity, showing.format), showing.metres(fit.rms));
    return Tr::tr("The fit to %n points has an rms residual of %1.", nullptr, fit.points).arg(showing.metres(fit.rms));
}

void showCurve(const Showing& showing, const Fit& fit, Interval time, Contribution& out) {
    out.findings.push_back({Finding::Topic::Data, fitFinding(showing, fit)});
    Mark fitted{.shape = Shape::Line, .hue = Hue::Other, .caption = {.text = fitLabel()}};
    for (const double t : evenGrid(time, 60))
        fitted.points.push_back(fit.path(t).position);
    if (!out.guessLabel.isEmpty())
        out.scene.add(fitted);
    out.overlayOn = [path = fit.path, time](const Channel& channel) { return fittedSeries(channel, time, path); };
    out.charts.push_back(residualChart(*showing.slide.part<Measurements>(), fit));
    out.derivation = deriveFit(fit, showing.run);
}

QStringList parametersToFit(const Slide& slide) {
    QStringList ids;
    for (const Parameter& fitted : fittedQuantities(slide.scenario))
        if (const Parameter* own =
                fitted.role == Role::None ? slide.model().settable(fitted.id) : slide.model().parameter(fitted.role);
            own && !slide.part<FitSettings>()->fixed.contains(fitted.id))
            ids << own->id;
    return ids;
}

class FitFeature : public PartFeature<FitSettings> {
public:
    QString name() const override { return Tr::tr("the fit"); }
    InHomework inHomework(const Slide& slide) const override {
        return hidesLabAnswer(slide) ? InHomework::LeftOut : InHomework::Shown;
    }
    QStringList chartIds() const override { return {"residuals"}; }
    QStringList keys() const override { return {"fit"}; }

    void carry(const Slide& from, Slide& to) const override {
        const QStringList known = idsOf(fittedQuantities(to.scenario));
        if (!from.part<FitSettings>() || known.isEmpty())
            return;
        copy(from, to);
        to.part<FitSettings>()->fixed = among(from.part<FitSettings>()->fixed, known);
    }

    void read(const JsonCursor& json, Slide& slide) const override {
        const JsonCursor fit = json["fit"];
        fit.keys({"fixed", "line"});
        if (!fit || !slide.model().abilities.fitting)
            return;
        // Assume a spin, so that its coefficient is accepted as fixed too.
        slide.part<FitSettings>() = {fit["fixed"].names(idsOf(fittedQuantities(slide.scenario.with(Role::Spin, 1)))),
                                     fit["line"].flag()};
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        const FitSettings& settings = *slide.part<FitSettings>();
        QJsonObject fit{{"fixed", QJsonArray::fromStringList(settings.fixed)}};
        if (settings.line)
            fit["line"] = true;
        json["fit"] = fit;
    }

    void solve(Solving& solving) const override {
        const Slide& slide = solving.slide;
        if (!slide.part<Measurements>() || !isOn(slide) || solving.effort == Effort::AllButTheFit ||
            solving.effort == Effort::Runs)
            return;
        SolvedSlide& solved = solving.solved;
        const std::pair input{*slide.part<Measurements>(), fitRequestOf(slide)};
        if (solving.previous && solving.previous->part<SolvedFit>().input == input)
            solved.part<SolvedFit>() = solving.previous->part<SolvedFit>();
        else if (solving.effort != Effort::Quick)
            solved.part<SolvedFit>() = {input, fitMeasurements(input.first, input.second)};
        else
            solved.missing = std::max(solved.missing, SolvedSlide::Missing::Extras);
    }

    void show(const Showing& showing, Contribution& out) const override {
        const std::optional<Expected<Fit>>& outcome = showing.solved.part<SolvedFit>().fit;
        const std::optional<Measurements>& measurements = showing.slide.part<Measurements>();
        if (measurements && isOn(showing.slide))
            out.estimated = parametersToFit(showing.slide);
        if (!outcome || !measurements || hidesLabAnswer(showing.slide))
            return;
        const auto addFinding = [&](const QString& text) { out.findings.push_back({Finding::Topic::Data, text}); };
        if (!*outcome)
            return addFinding(outcome->problem().message);
        const std::optional<Film>& film = showing.slide.part<Film>();
        Fit fit = **outcome;
        const FilmAdvice advice =
            film ? adviceOn(*film, fit, fitRequestOf(showing.slide).expectedGravity, measurements) : FilmAdvice{};
        if (!advice.isConfident())
            addFinding(Tr::tr("This result is not reliable."));
        for (Fit::Estimate& estimate : fit.estimates)
            estimate.error = advice.isConfident() ? estimate.error : std::nullopt;
        out.addResult = [fit, advice](Parts& parts) {
            parts.get<std::optional<Fit>>() = fit;
            parts.get<std::optional<FilmAdvice>>() = advice;
        };
        const Interval used = spanInUse(*measurements);
        const Interval time{std::max(0.0, used.low), std::max(0.0, used.high)};
        if (differsVisibly(showing.run, fit, time))
            //: Written beside the curve that the sliders make, where there is also a fitted one
            out.guessLabel = Tr::tr("from the sliders");
        showing.slide.part<FitSettings>()->line ? showLine(showing, out) : showCurve(showing, fit, time, out);
        for (const QString& warning : film ? advice.sentences() : fit.warnings)
            addFinding(withoutFlags(warning));
        if (out.charts.empty())
            return;
        out.charts.back().steadied = Chart::Steadied::Neither;
        out.steps = Contribution::Steps::InsteadOfAll;
    }
};

const bool fitAdded = addFeature<FitFeature>(120);

} // namespace

FitRequest fitRequestOf(const Slide& slide) {
    const Scenario& scenario = slide.scenario;
    FitRequest request = fitRequestFor(scenario, slide.part<FitSettings>().value_or(FitSettings{}).fixed);
    // A preset says where the throw was filmed. Any other g is a student's guess.
    for (const Preset& preset : slide.model().display.presets)
        if (scenario.with(Role::Gravity, -1).with(preset) == scenario)
            request.expectedGravity = scenario.value(Role::Gravity);
    return request;
}

void placeMeasurements(Slide& slide, const Measurements& measurements) {
    Box box;
    for (const Measured& point : measurements.points)
        box.include({point.x, point.y});
    const Measured& first = measurements.points.first();
    const auto round = [](double value) { return std::clamp(roundedToFigures(value, 2), -1e8, 1e8); };
    const double angle = !measurements.hasX ? 90 : measurements.points.last().x < first.x ? 135 : 45;
    adoptSolution(slide, slide.scenario.with(Role::StartX, round(first.x))
                             .with(Role::StartY, round(first.y))
                             .with(Role::GroundLevel, std::min(0.0, round(1.1 * box.y.low)))
                             .with(Role::LaunchSpeed, round(std::sqrt(7 * box.size())))
                             .with(Role::LaunchAngle, angle));
    slide.part<Measurements>() = measurements;
    slide.part<Film>().reset();
    // The range was chosen for the earlier measurements.
    if (std::optional<WriteUp>& writeUp = slide.part<WriteUp>())
        writeUp->from = writeUp->to = std::nullopt;
    slide.display.framing.clear();
}

} // namespace arcwise
