// Builds a view model's charts, without what is hidden.
#include "base/axis_limits.h"
#include "lesson/filter/filter_steps.h"

namespace arcwise {
namespace {

Series channelSeries(const NamedTrace& named, int channel) {
    const SharedTrace& trace = named.trace;
    const Quantity& quantity = trace->run.model().channels[channel];
    Series series{quantity, {}, named.main ? Series::Style::Main : Series::Style::Other, named.dash};
    if (named.hue != Hue::Ink)
        series.quantity.hue = named.hue;
    series.samples.reserve(trace->samples.size());
    for (const State& state : trace->samples) {
        const double value = trace->run.channel(channel, state);
        // Break the line where an angle wraps round.
        if (quantity.unit == Unit::Degree && !series.samples.empty() && std::abs(value - series.samples.back().y) > 180)
            series.samples.push_back({state.t, std::nan("")});
        series.samples.push_back({state.t, value});
    }
    if (named.main)
        series.valueAt = [trace, channel](double t) { return trace->run.channel(channel, trace->run.motion.at(t)); };
    return series;
}

Chart timeChart(const ChartKind& kind, const Slide& slide, const SolvedSlide& solved,
                const Contributions& contributions) {
    const std::vector<Channel>& channels = slide.model().channels;
    Chart chart{kind.id, timeAxis(), channels[indexOf(channels, kind.channels[0])]};
    if (kind.channels.size() > 1)
        chart.y = {kind.id, "", chart.y.unit, kind.label};
    const Unit unit = chart.y.unit;
    chart.tangent = slide.display.layers.contains(kTangentLayer) && (unit == Unit::Metre || unit == Unit::Speed);
    chart.area = slide.display.layers.contains(kAreaLayer) && unit == Unit::Speed;
    const std::vector<NamedTrace>& traces = solved.frame ? solved.frame->traces : solved.traces;
    for (const NamedTrace& each : std::span(solved.traces).subspan(1))
        chart.others += !each.beside                            ? 1
                        : each.beside == solved.traces[0].trace ? static_cast<int>(kind.channels.size())
                                                                : 0;
    for (auto each = traces.rbegin(); each != traces.rend(); ++each)
        for (const QString& id : kind.channels)
            if (const int channel = indexOf(each->trace->run.model().channels, id); channel >= 0) {
                chart.series.push_back(channelSeries(*each, channel));
                Series& series = chart.series.back();
                if (solved.frame)
                    series.quantity.symbol = primed(series.quantity.symbol);
                if (kind.channels.size() > 1 && each->main)
                    series.caption.symbol = series.quantity.symbol;
                if (const QString guess = firstGuessLabel(contributions); each->main && !guess.isEmpty()) {
                    series.guess = true;
                    series.dash = 1;
                    series.caption.text = guess;
                }
                // An additional body shares the first body's dash pattern, so it needs a caption.
                if (each->beside && !each->pinned && id == kind.channels.last())
                    series.caption.text = each->label.section(u',', 0, 0);
            }
    if (solved.frame) {
        chart.y.symbol = chart.y.symbol.isEmpty() ? QString() : primed(chart.y.symbol);
        return chart;
    }
    for (const auto source : {&Contribution::overlayOn, &Contribution::pointsOn})
        for (const QString& id : kind.channels)
            for (const Contribution& each : contributions)
                if (const auto series = each.*source ? (each.*source)(channels[indexOf(channels, id)]) : std::nullopt)
                    chart.series.push_back(*series);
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

void filterChart(Chart& chart, const ViewModel& viewModel, const Slide& slide) {
    chart.extent = extentOf(chart);
    chart.fixed = viewModel.reveals.steps > 0 || slide.display.framing.contains(chart.id);
    if (viewModel.reveals.steps > 0) {
        // A symmetric axis does not reveal whether a velocity changes sign.
        const bool symmetric = chart.timed() && chart.y.role != Role::Speed &&
                               (chart.y.unit == Unit::Speed || chart.y.unit == Unit::Acceleration);
        chart.extent = {chart.timed() || (chart.xIsAnswer && !viewModel.reveals.hidden.isEmpty())
                            ? coarse(chart.extent.x, false)
                            : chart.extent.x,
                        coarse(chart.extent.y, symmetric),
                        {}};
    }
    chart.extent = slide.display.framing.value(chart.id, chart.extent);

    using Kind = RevealItem::Kind;
    const RevealItem item = RevealItem::chart(chart.id);
    // The teacher chose this chart or listed it as hidden. Any other chart reveals the answers, so it appears with
    // them.
    const bool offered = slide.display.charts.contains(chart.id) || viewModel.reveals.plan.order.contains(item);
    if (viewModel.pending ||
        (offered ? viewModel.hides(item) : viewModel.hides(Kind::Path) || viewModel.hides(Kind::Results))) {
        std::erase_if(chart.series,
                      [&](const Series& series) { return !offered || series.style != Series::Style::Dots; });
        chart.spots.clear();
    }
    if (viewModel.hides(Kind::Pins))
        std::erase_if(chart.series, [](const Series& series) { return series.style == Series::Style::Other; });
    if (!viewModel.hides(Kind::Results))
        return;
    chart.spots.clear();
    for (Series& series : chart.series)
        series.valueAt = {};
}

} // namespace

Chart channelChart(const NamedTrace& trace, const QString& channel) {
    const Series series = channelSeries(trace, indexOf(trace.trace->run.model().channels, channel));
    Chart chart{.id = channel, .x = timeAxis(), .y = series.quantity, .series = {series}};
    chart.extent = extentOf(chart);
    return chart;
}

void addCharts(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved,
               const Contributions& contributions) {
    const std::vector<ChartKind> kinds = allChartsOf(slide.model());
    for (const QString& id : slide.display.charts)
        if (const int index = indexOf(kinds, id); index >= 0)
            viewModel.charts.push_back(timeChart(kinds[index], slide, solved, contributions));
    for (const Contribution& each : contributions)
        viewModel.charts.insert(viewModel.charts.end(), each.charts.begin(), each.charts.end());
    for (Chart& chart : viewModel.charts)
        filterChart(chart, viewModel, slide);
}

} // namespace arcwise
