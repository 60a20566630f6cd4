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

/// Gives the curves the teacher's names. A legend lists the runs or, if there is only one, its curves.
void nameCurves(Chart& chart, const ViewModel& viewModel, const Slide& slide) {
    if (chart.form == Chart::Form::Bars)
        return;
    const bool listsCurves = chart.style.legend && viewModel.stage.legend.size() < 2;
    for (Series& series : chart.series) {
        if (series.style != Series::Style::Main || series.caption.symbol.isEmpty())
            continue;
        const QString name = slide.display.curveNames.value(series.quantity.id);
        if (listsCurves) {
            // In black and white, only its dashes tie a curve to its entry.
            series.dash += static_cast<int>(chart.legend.size());
            chart.legend.push_back({name.isEmpty() ? series.quantity.label.text() : name, series.quantity.hue,
                                    series.dash, true, false, series.marker});
            series.caption = {};
        } else if (!name.isEmpty()) {
            series.caption = {.text = name};
        }
    }
    if (chart.style.legend && chart.legend.empty() && !chart.series.empty())
        chart.legend = viewModel.stage.legend;
}

void filterChart(Chart& chart, const ViewModel& viewModel, const Slide& slide) {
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
    const Wording wording = wordingFor(viewModel, slide, solved);
    for (Chart& chart : viewModel.charts) {
        chart.extent = extentOf(chart);
        chart.style = shownStyle({chart.id, chart.x.unit, chart.y.unit, chart.extent}, slide, wording);
        chart.style.xTitleBelow = chart.style.xTitleBelow || chart.form == Chart::Form::Parametric;
        filterChart(chart, viewModel, slide);
        nameCurves(chart, viewModel, slide);
    }
}

} // namespace arcwise
