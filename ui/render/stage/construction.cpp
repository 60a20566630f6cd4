#include "render/stage/construction.h"

#include "render/captions/captions.h"
#include "render/charts/chart_notes.h"
#include "render/drawing.h"

namespace arcwise {
namespace {

/// Time runs to the right in the graph of y, and downwards in the graph of x.
struct ConstructionMap {
    const StageMap& map;
    Interval times;

    ConstructionMap(const ViewModel& viewModel, const StageMap& stageMap)
        : map(stageMap), times{0, std::max(1e-12, std::min(viewModel.playback.duration,
                                                           2 * viewModel.stage.construction->samples.back().t))} {}

    QPointF onPath(const State& state) const { return map.toPixel(state.position); }
    QPointF onYGraph(const State& state) const {
        return {map.yGraph.left() + times.share(state.t) * map.yGraph.width(), onPath(state).y()};
    }
    QPointF onXGraph(const State& state) const {
        return {onPath(state).x(), map.xGraph.top() + times.share(state.t) * map.xGraph.height()};
    }

    struct Curve {
        QPolygonF points;
        QRectF area;
        Hue hue;
    };
    /// The graph of y, the graph of x, and the path.
    std::array<Curve, 3> curvesThrough(const std::vector<State>& states) const {
        std::array<Curve, 3> curves{
            {{{}, map.yGraph, Hue::Vertical}, {{}, map.xGraph, Hue::Horizontal}, {{}, map.area, Hue::Ink}}};
        for (const State& state : states) {
            curves[0].points << onYGraph(state);
            curves[1].points << onXGraph(state);
            curves[2].points << onPath(state);
        }
        return curves;
    }
};

} // namespace

void paintConstructionGraphs(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    if (!viewModel.stage.construction)
        return;
    const ConstructionMap place(viewModel, map);
    const Format& format = viewModel.format;
    const QRectF& left = map.yGraph;
    const QRectF& below = map.xGraph;
    const ChartAxis across = chartAxis({}, place.times, Unit::Second, left.width() / look.px(60), format);
    const ChartAxis down = chartAxis({}, place.times, Unit::Second, below.height() / look.px(36), format);
    const QPen rule(look.theme->rule, 1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(rule);
    painter.drawRects({left, below});
    for (const double tick : across.ticks()) {
        const double x = left.left() + across.range.share(tick) * left.width();
        drawCurve(painter, {{x, left.top()}, {x, left.bottom()}}, rule, left);
    }
    for (const double tick : down.ticks()) {
        const double y = below.top() + down.range.share(tick) * below.height();
        drawCurve(painter, {{below.left(), y}, {below.right(), y}}, rule, below);
    }
    const CaptionBox title = CaptionBox::axisTitle(timeAxis(), across.unit, format, look);
    title.paint(painter, {left.center().x() - title.size().width() / 2, left.bottom() + look.px(22)});
    title.paint(painter, {below.left() - look.px(34) - title.size().width(), below.center().y() - look.px(4)});
    paintXTickLabels(painter, across, {left.left(), left.right()}, left.bottom() + look.px(4),
                     left.right() + look.px(14), format, look);
    paintYTickLabels(painter, down, {below.bottom(), below.top()}, below.left() - look.px(6), -kInfinity, format, look);
    const auto curves = place.curvesThrough(viewModel.stage.construction->samples);
    for (const auto& [points, area, hue] : std::span(curves).first(2)) {
        drawCurve(painter, points, look.pen(hue, Weight::Hair), area);
        const Expr name = symbol({"", hue == Hue::Vertical ? "y" : "x", Unit::None, ""}, 1.0);
        const CaptionBox caption({.formulas = sharedSides({name * tuple({symbol(timeAxis(), 1.0)})})}, hue, format,
                                 look);
        caption.paint(painter, hue == Hue::Vertical
                                   ? area.topLeft() - QPointF(0, look.px(21))
                                   : area.topRight() + QPointF(-caption.size().width() - look.px(6), look.px(2)));
    }
}

void paintConstructionAt(QPainter& painter, double t, const ViewModel& viewModel, const StageMap& map,
                         const Look& look) {
    if (!viewModel.stage.construction)
        return;
    const ConstructionMap place(viewModel, map);
    const Trace& trace = *viewModel.stage.construction;
    const State now = trace.run.motion.at(std::min(t, trace.samples.back().t));
    std::vector<State> reached(trace.samples.begin(), std::ranges::lower_bound(trace.samples, now.t, {}, &State::t));
    reached.push_back(now);
    std::vector<State> plotted;
    for (const double tick : ticksIn({0, now.t * (1 + 1e-9)}, tickStep(place.times.span() / 8)))
        plotted.push_back(trace.run.motion.at(tick));

    const QRectF whole = map.yGraph | map.xGraph;
    const auto guide = [&](const State& state, const QPen& level, const QPen& upright) {
        drawCurve(painter, {place.onYGraph(state), place.onPath(state)}, level, whole);
        drawCurve(painter, {place.onXGraph(state), place.onPath(state)}, upright, whole);
    };
    for (const State& state : plotted)
        guide(state, look.pen(Hue::Muted, Weight::Hair, 2), look.pen(Hue::Muted, Weight::Hair, 2));
    guide(now, look.pen(Hue::Vertical, Weight::Normal, 1), look.pen(Hue::Horizontal, Weight::Normal, 1));
    for (const auto& [points, area, hue] : place.curvesThrough(reached))
        drawCurve(painter, points, look.pen(hue, Weight::Bold), area);
    plotted.push_back(now);
    for (const auto& [points, area, hue] : place.curvesThrough(plotted))
        drawDots(painter, points, look.px(4), look.theme->colour(hue), look, false, area.adjusted(-1, -1, 1, 1));
}

} // namespace arcwise
