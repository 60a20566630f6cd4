#include "lesson/features/measuring/fitted_path.h"

#include "lesson/exhibit_parts.h"
#include "lesson/features/built_in.h"
#include "lesson/features/measuring/filming.h"
#include "video/calibration.h"

#include <QJsonArray>

namespace arcwise {

namespace {

/// What a fit was made from, so that it is not made again.
struct FitInput {
    Measurements measurements;
    FitRequest request;

    friend bool operator==(const FitInput&, const FitInput&) = default;
};

struct ByALine {
    friend bool operator==(const ByALine&, const ByALine&) = default;
};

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
    Series misses{{"v_y", "v_y", Unit::Speed, "", Hue::Vertical}, {}, Series::Style::Dots};
    for (const Measured& velocity : velocitiesOf(thinned(measurements.points, 300)))
        misses.samples.push_back({velocity.t, velocity.y - line.at(velocity.t)});
    return {"residuals", timeAxis(), {"residuals", "", Unit::Speed, Tr::tr("Residuals")}, {misses}};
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

/// Whether the eye could tell the run from the fit.
bool liesApart(const Run& run, const Fit& fit, Interval time) {
    const double size = length(fit.path(time.high).position - fit.path(time.middle()).position) +
                        length(fit.path(time.middle()).position - fit.path(time.low).position);
    return std::ranges::any_of(evenGrid({time.low, std::max(time.low, 0.98 * time.high)}, 6), [&](double t) {
        return length(run.motion.at(t).position - fit.path(t).position) > std::max(fit.rms, 0.005 * size);
    });
}

void showLine(const Showing& showing, Contribution& out) {
    const Expected<VelocityLine> line = fitVelocityLine(*showing.slide.measurements);
    out.findings.push_back(
        {Finding::Topic::Data,
         line ? Tr::tr("The slope of the line through %n velocities gives g = %1.", nullptr, line->points)
                    .arg(estimateText(line->gravity, showing.format))
              : line.problem().message});
    if (!line)
        return;
    out.fitOn = [line = *line](const Channel& channel) -> std::optional<Series> {
        if (channel.role != Role::VelocityY)
            return {};
        return fittedSeries(channel, line.time, RealFunction([&](double t) { return line.at(t); }));
    };
    out.charts.push_back(residualChart(*showing.slide.measurements, *line));
    out.derivation = deriveSlope(*line, showing.run);
}

QString fitFinding(const Showing& showing, const Fit& fit) {
    if (const Fit::Estimate* gravity = fit.estimate(Role::Gravity))
        return Tr::tr("The fit to %n points gives g = %1, and is off by %2 (rms).", nullptr, fit.points)
            .arg(estimateText(*gravity, showing.format), showing.metres(fit.rms));
    return Tr::tr("The fit to %n points is off by %1 (rms).", nullptr, fit.points).arg(showing.metres(fit.rms));
}

void showCurve(const Showing& showing, const Fit& fit, Interval time, Contribution& out) {
    out.findings.push_back({Finding::Topic::Data, fitFinding(showing, fit)});
    Mark fitted{.shape = Shape::Line, .hue = Hue::Other, .caption = {.text = fitLabel()}};
    for (const double t : evenGrid(time, 60))
        fitted.points.push_back(fit.path(t).position);
    if (out.runIsAGuess)
        out.scene.add(fitted);
    out.fitOn = [path = fit.path, time](const Channel& channel) { return fittedSeries(channel, time, path); };
    out.charts.push_back(residualChart(*showing.slide.measurements, fit));
    out.derivation = deriveFit(fit, showing.run);
}

class FitFeature : public FieldFeature<&Slide::fit> {
public:
    QString name() const override { return Tr::tr("the fit"); }
    QStringList chartIds() const override { return {"residuals"}; }
    QStringList keys() const override { return {"fit"}; }

    void copy(const Slide& from, Slide& to) const override {
        to.fit = from.fit;
        setFitsALine(to, fitsALine(from));
    }

    void carry(const Slide& from, Slide& to) const override {
        const QStringList known = idsOf(fittedQuantities(to.scenario));
        if (!from.fit || known.isEmpty())
            return;
        copy(from, to);
        to.fit->removeIf([&](const QString& id) { return !known.contains(id); });
    }

    void read(const JsonCursor& json, Slide& slide) const override {
        const JsonCursor fit = json["fit"];
        fit.keys({"fixed", "line"});
        if (!fit || !slide.model().fitting)
            return;
        // With a spin, so that its coefficient may be held too.
        slide.fit = fit["fixed"].names(idsOf(fittedQuantities(slide.scenario.with(Role::Spin, 1))));
        setFitsALine(slide, fit["line"] && fit["line"].flag());
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        QJsonObject fit{{"fixed", QJsonArray::fromStringList(*slide.fit)}};
        if (fitsALine(slide))
            fit["line"] = true;
        json["fit"] = fit;
    }

    void solve(Solving& solving) const override {
        const Slide& slide = solving.slide;
        if (!slide.measurements || !slide.fit || solving.effort == Effort::AllButTheFit ||
            solving.effort == Effort::Runs)
            return;
        SolvedSlide& solved = solving.solved;
        const FitInput input{*slide.measurements, slide.fitRequest()};
        const FitInput* earlier = solving.previous ? solving.previous->parts.find<FitInput>() : nullptr;
        if (earlier && *earlier == input)
            solved.fit = solving.previous->fit;
        else if (solving.effort != Effort::Quick)
            solved.fit = fitMeasurements(input.measurements, input.request);
        if (solved.fit)
            solved.parts.set(input);
        else
            solved.missing = std::max(solved.missing, SolvedSlide::Missing::Extras);
    }

    void show(const Showing& showing, Contribution& out) const override {
        const std::optional<Expected<Fit>>& outcome = showing.solved.fit;
        const std::optional<Measurements>& measurements = showing.slide.measurements;
        if (!outcome || !measurements)
            return;
        const auto say = [&](const QString& text) { out.findings.push_back({Finding::Topic::Data, text}); };
        if (!*outcome)
            return say(outcome->problem().message);
        const Fit& fit = **outcome;
        const Interval used = spanInUse(*measurements);
        const Interval time{std::max(0.0, used.low), std::max(0.0, used.high)};
        out.runIsAGuess = liesApart(showing.run, fit, time);
        fitsALine(showing.slide) ? showLine(showing, out) : showCurve(showing, fit, time, out);
        const Film* film = filmOn(showing.slide);
        for (const QString& warning :
             film ? adviceOn(*film, fit, showing.slide.fitRequest().expectedGravity).sentences : fit.warnings)
            say(withoutFlags(warning));
        if (out.charts.empty())
            return;
        out.charts.back().steadied = Chart::Steadied::Neither;
        out.steps = Contribution::Steps::InsteadOfAll;
    }
};

} // namespace

const Feature& fitFeature() {
    static const FitFeature feature;
    return feature;
}

bool fitsALine(const Slide& slide) {
    return slide.fit && slide.parts.find<ByALine>();
}

void setFitsALine(Slide& slide, bool line) {
    line&& slide.fit ? slide.parts.set(ByALine{}) : slide.parts.remove<ByALine>();
}

void removeFit(Slide& slide) {
    slide.fit.reset();
    setFitsALine(slide, false);
}

} // namespace arcwise
