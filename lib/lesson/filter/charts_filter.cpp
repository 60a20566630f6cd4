// Builds a view model's charts, without what is hidden.
#include "base/axis_limits.h"
#include "lesson/filter/filter_steps.h"
#include "lesson/filter/motion_charts.h"

namespace arcwise {
namespace {

/// Round limits. A symmetric axis does not reveal whether a velocity changes sign.
Interval coarseAxis(Interval values, const Quantity& quantity, const Chart& chart) {
    return coarse(values, chart.followsMotion() && quantity.role != Role::Speed &&
                              (quantity.unit == Unit::Speed || quantity.unit == Unit::Acceleration));
}

void filterChart(Chart& chart, const ViewModel& viewModel, const Slide& slide) {
    chart.extent = extentOf(chart);
    chart.fixed = viewModel.reveals.steps > 0 || slide.display.framing.contains(chart.id);
    if (viewModel.reveals.steps > 0) {
        if (chart.followsMotion() || (chart.xIsAnswer && !viewModel.reveals.hidden.isEmpty()))
            chart.extent.x = coarseAxis(chart.extent.x, chart.x, chart);
        chart.extent.y = coarseAxis(chart.extent.y, chart.y, chart);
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
    for (Series& series : chart.series) {
        series.valueAt = {};
        series.pointAt = {};
    }
}

} // namespace

void addCharts(ViewModel& viewModel, const Slide& slide, const SolvedSlide& solved,
               const Contributions& contributions) {
    for (const QString& id : slide.display.charts)
        if (const Expected<ChartKind> kind = readChartKind(id, slide.model()))
            viewModel.charts.push_back(motionChart(*kind, slide, solved, contributions));
    for (const Contribution& each : contributions)
        viewModel.charts.insert(viewModel.charts.end(), each.charts.begin(), each.charts.end());
    for (Chart& chart : viewModel.charts)
        filterChart(chart, viewModel, slide);
}

} // namespace arcwise
