// The model fitted to the slide's measurements.
#include "lesson/exhibit_parts.h"
#include "lesson/features/built_in.h"

#include <QJsonArray>

namespace arcwise {

namespace {

/// What a fit was made from, so that it is not made again.
struct FitInput {
    Measurements measurements;
    FitRequest request;

    friend bool operator==(const FitInput&, const FitInput&) = default;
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

QString fitFinding(const Showing& showing, const Fit& fit) {
    if (const Fit::Estimate* gravity = fit.estimate(Role::Gravity))
        return Tr::tr("The fit to %n points gives g = %1, and is off by %2 (rms).", nullptr, fit.points)
            .arg(estimateText(*gravity, showing.format), showing.metres(fit.rms));
    return Tr::tr("The fit to %n points is off by %1 (rms).", nullptr, fit.points).arg(showing.metres(fit.rms));
}

/// Format 1 lets any slide name the plain throw's quantities.
QStringList holdableIds(const Slide& slide) {
    const QStringList own = idsOf(fittedQuantities(slide.scenario.with(Role::Spin, 1)));
    return own.isEmpty() ? idsOf(fittedQuantities(false)) : own;
}

class FitFeature : public FieldFeature<&Slide::fit> {
public:
    QString name() const override { return Tr::tr("the fit"); }
    QStringList chartIds() const override { return {"residuals"}; }
    QStringList keys() const override { return {"fit"}; }

    void carry(const Slide& from, Slide& to) const override {
        const QStringList known = idsOf(fittedQuantities(to.scenario));
        if (!from.fit || known.isEmpty())
            return;
        to.fit = from.fit;
        to.fit->removeIf([&](const QString& id) { return !known.contains(id); });
    }

    void read(const JsonCursor& json, Slide& slide) const override {
        json["fit"].keys({"fixed"});
        if (json["fit"])
            slide.fit = json["fit"]["fixed"].names(holdableIds(slide));
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        json["fit"] = QJsonObject{{"fixed", QJsonArray::fromStringList(*slide.fit)}};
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
        say(fitFinding(showing, fit));
        std::ranges::for_each(fit.warnings, say);

        //: The noun, written beside the fitted curve
        Mark fitted{.shape = Shape::Line, .hue = Hue::Other, .caption = {.text = Tr::tr("fit")}};
        for (const double t : evenGrid({0, measurements->points.last().t}, 60))
            fitted.points.push_back(fit.path(t).position);
        out.scene.add(fitted);
        out.charts.push_back(residualChart(*measurements, fit));
        out.charts.back().steadied = Chart::Steadied::Neither;
        out.derivation = deriveFit(fit, showing.run);
        out.steps = Contribution::Steps::InsteadOfAll;
    }
};

} // namespace

const Feature& fitFeature() {
    static const FitFeature feature;
    return feature;
}

} // namespace arcwise
