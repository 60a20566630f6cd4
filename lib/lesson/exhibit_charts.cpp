#include "core/tr.h"
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

Quantity timeAxis() {
    return {"t", "t", Unit::Second, Tr::tr("Time")};
}

Series channelSeries(const NamedTrace& named, int channel) {
    const SharedTrace& trace = named.trace;
    const Quantity& quantity = trace->run.model().channels[channel];
    Series series{quantity, {}, named.dash == 0 ? Series::Style::Main : Series::Style::Other, named.dash};
    series.samples.reserve(trace->samples.size());
    for (const State& state : trace->samples) {
        const double value = trace->run.channel(channel, state);
        // An angle that wraps round has not really jumped.
        if (quantity.unit == Unit::Degree && !series.samples.empty() && std::abs(value - series.samples.back().y) > 180)
            series.samples.push_back({state.t, std::nan("")});
        series.samples.push_back({state.t, value});
    }
    if (named.dash == 0)
        series.valueAt = [trace, channel](double t) { return trace->run.channel(channel, trace->run.motion.at(t)); };
    return series;
}

/// Positions as measured, and velocities from the differences to both neighbours.
std::optional<Series> measuredSeries(const Measurements& measurements, const Quantity& channel) {
    const QString& id = channel.id;
    if (!(id == "y" || id == "vy" || (measurements.hasX && (id == "x" || id == "vx"))))
        return {};
    QList<Measured> points = thinned(measurements.points, 300);
    points.removeIf([](const Measured& point) { return !point.used; });
    const double Measured::* part = id.endsWith(u'x') ? &Measured::x : &Measured::y;
    Series series{channel, {}, Series::Style::Dots};
    for (qsizetype i = 0; i < points.size(); ++i) {
        if (id.size() == 1)
            series.samples.push_back({points[i].t, points[i].*part});
        else if (i > 0 && i + 1 < points.size() && points[i + 1].t > points[i - 1].t)
            series.samples.push_back(
                {points[i].t, (points[i + 1].*part - points[i - 1].*part) / (points[i + 1].t - points[i - 1].t)});
    }
    return series;
}

Chart timeChart(const ChartKind& kind, const Slide& slide, const SolvedSlide& solved) {
    const std::vector<Channel>& channels = slide.model().channels;
    Chart chart{kind.id, timeAxis(), channels[indexOf(channels, kind.channels[0])]};
    if (kind.channels.size() > 1)
        chart.y = {kind.id, "", chart.y.unit, kind.label};
    const Unit unit = chart.y.unit;
    chart.tangent = slide.layers.contains("tangent") && (unit == Unit::Metre || unit == Unit::Speed);
    chart.area = slide.layers.contains("area") && unit == Unit::Speed;
    for (auto each = solved.traces.rbegin(); each != solved.traces.rend(); ++each)
        for (const QString& id : kind.channels)
            if (const int channel = indexOf(each->trace->run.model().channels, id); channel >= 0) {
                chart.series.push_back(channelSeries(*each, channel));
                if (kind.channels.size() > 1 && each->dash == 0)
                    chart.series.back().caption.symbol = chart.series.back().quantity.symbol;
            }
    for (const QString& id : kind.channels)
        if (const auto series = slide.measurements
                                    ? measuredSeries(*slide.measurements, channels[indexOf(channels, id)])
                                    : std::nullopt)
            chart.series.push_back(*series);
    return chart;
}

Chart errorChart(const std::vector<NamedGhost>& ghosts) {
    Chart chart{"error", timeAxis(), ghosts[0].ghost.error};
    for (const NamedGhost& each : ghosts) {
        Series series{chart.y, {}, Series::Style::Main, each.dash};
        series.quantity.hue = Hue::Other;
        if (ghosts.size() > 1)
            series.caption.text = each.label;
        for (const Ghost::Pose& pose : each.ghost.poses)
            series.samples.push_back({pose.t, pose.error});
        chart.series.push_back(series);
    }
    return chart;
}

Chart sweepChart(const Sweep& sweep, const SolvedSlide& solved) {
    const Run& run = solved.run();
    const Model& model = run.model();
    Chart chart{"sweep", model.parameters[indexOf(model.parameters, sweep.parameter)], sweep.quantity(model)};
    chart.series.push_back({chart.y, solved.sweepCurve.samples});
    for (const NamedTrace& each : solved.traces)
        if (const std::optional<double> result = sweep.valueOf(each.trace->run); result && !each.pinned) {
            const double value = each.trace->run.scenario.value(sweep.parameter);
            chart.spots.push_back({{value, *result}, {chart.x.symbol, value, chart.x.unit}, chart.x.hue});
        }
    if (const std::optional<Sample> top = solved.sweepCurve.maximum)
        chart.spots.push_back({*top, {chart.y.symbol, top->y, chart.y.unit, Tr::tr("greatest")}, Hue::Ink});
    return chart;
}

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

Box extentOf(const Chart& chart) {
    Box extent;
    for (const Series& series : chart.series)
        for (const Sample& sample : series.samples) {
            extent.x.include(sample.x);
            if (std::isfinite(sample.y))
                extent.y.include(sample.y);
        }
    if (extent.x.empty())
        extent.x.include(0);
    extent.y.include(0);
    return extent;
}

void filterChart(Chart& chart, const Exhibit& exhibit, const Slide& slide) {
    chart.extent = extentOf(chart);
    chart.fixed = exhibit.revealSteps > 0 || slide.framing.contains(chart.id);
    if (exhibit.revealSteps > 0) {
        // Whether a velocity changes sign is itself a prediction.
        const bool symmetric =
            chart.timed() && chart.id != "speed" && (chart.y.unit == Unit::Speed || chart.y.unit == Unit::Acceleration);
        chart.extent = {
            chart.timed() ? coarse(chart.extent.x, false) : chart.extent.x, coarse(chart.extent.y, symmetric), {}};
    }
    chart.extent = slide.framing.value(chart.id, chart.extent);
    const bool offered = slide.charts.contains(chart.id) || (chart.id == "sweep" && slide.sweep);
    if (offered ? exhibit.hidden.contains("chart:" + chart.id)
                : exhibit.hidden.contains("path") || exhibit.hidden.contains("results")) {
        std::erase_if(chart.series,
                      [&](const Series& series) { return !offered || series.style != Series::Style::Dots; });
        chart.spots.clear();
    }
    if (exhibit.hidden.contains("pins"))
        std::erase_if(chart.series, [](const Series& series) { return series.style == Series::Style::Other; });
    if (!exhibit.hidden.contains("results"))
        return;
    chart.spots.clear();
    for (Series& series : chart.series)
        series.valueAt = {};
}

} // namespace

void addCharts(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved) {
    const std::vector<ChartKind> kinds = allChartsOf(slide.model());
    for (const QString& id : slide.charts)
        if (const int index = indexOf(kinds, id); index >= 0)
            exhibit.charts.push_back(timeChart(kinds[index], slide, solved));
    if (!solved.ghosts.empty())
        exhibit.charts.push_back(errorChart(solved.ghosts));
    if (solved.sweep)
        exhibit.charts.push_back(sweepChart(*solved.sweep, solved));
    if (slide.measurements && solved.fit && *solved.fit)
        exhibit.charts.push_back(residualChart(*slide.measurements, **solved.fit));
    for (Chart& chart : exhibit.charts)
        filterChart(chart, exhibit, slide);
}

} // namespace arcwise
