#include "render/stage/graph_axes.h"

#include "render/captions/captions.h"
#include "render/drawing.h"
#include "render/stage/stage_axes.h"
#include "render/text.h"

namespace arcwise {
namespace {

QPointF nearestToOrigin(const StageMap& map) {
    const QPointF origin = map.toPixel({});
    return {std::clamp(origin.x(), map.area.left(), map.area.right()),
            std::clamp(origin.y(), map.area.top(), map.area.bottom())};
}

} // namespace

std::array<QRectF, 2> tickLabelStrips(const StageMap& map, const Look& look) {
    const QRectF& area = map.area;
    const QPointF origin = nearestToOrigin(map);
    const Interval heights = map.visible().y;
    const double step = tickStep(heights.span() / 8);
    const auto digits =
        static_cast<double>(tickText(-step * std::ceil(std::max(-heights.low, heights.high) / step), step, {}).size());
    const double width = look.px(7.5 * digits + 6);
    return {QRectF(area.left(), std::min(origin.y(), area.bottom() - look.px(12)), area.width(), look.px(20)),
            QRectF(std::max(origin.x() - width, area.left() - look.px(18)), area.top(), width, area.height())};
}

void paintGraphAxes(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    const ShownStyle& style = viewModel.stage.style;
    const Format& format = viewModel.format;
    const QRectF& area = map.area;
    const Box box = map.visible();
    ChartAxis x = chartAxis(style.x, box.x, Unit::None, area.width() / look.px(56), format);
    ChartAxis y = chartAxis(style.y, box.y, Unit::None, area.height() / look.px(44), format);
    paintGridLines(painter, x, y, viewModel, map, look);
    if (style.axesHidden)
        return;
    const QPointF origin = nearestToOrigin(map);
    const QPen pen(look.theme->ink(), look.px(1.3));
    const QRectF room = area.adjusted(-6, -6, 6, 6);
    if (box.y.contains(0))
        drawArrow(painter, {area.left(), origin.y()}, {area.right(), origin.y()}, pen, room);
    if (box.x.contains(0))
        drawArrow(painter, {origin.x(), area.bottom()}, {origin.x(), area.top()}, pen, room);
    // One label serves the origin, in the corner between the axes.
    x.skipsZero = y.skipsZero = box.x.contains(0) && box.y.contains(0);
    const auto [below, beside] = tickLabelStrips(map, look);
    if (x.skipsZero)
        drawLabel(painter, {beside.left(), below.top() + look.px(3), beside.width() - look.px(5), look.px(16)},
                  Qt::AlignRight, format.trimmed(0), look.font(12), look.theme->muted());
    paintXTickLabels(painter, x, {area.left(), area.right()}, below.top() + look.px(3),
                     area.right() + look.px(style.x.scale.high ? 20 : 0), format, look);
    paintYTickLabels(painter, y, {area.top(), area.bottom()}, beside.right() - look.px(5),
                     style.y.scale.high ? -kInfinity : area.top() + look.px(8), format, look);
}

void paintGraphAxisTitles(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    const ShownStyle& style = viewModel.stage.style;
    const QRectF& area = map.area;
    const QPointF origin = nearestToOrigin(map);
    const auto titleOf = [&](const ShownAxis& own, Axis axis) {
        return CaptionBox::axisTitle(own, stageQuantity(*viewModel.model, axis), {}, viewModel.format, look)
            .fitted(area.width());
    };
    const CaptionBox x = titleOf(style.x, Axis::Horizontal).fitted(style.x.title.empty() ? look.px(21) : 0);
    const CaptionBox y = titleOf(style.y, Axis::Vertical);
    x.paint(painter, style.x.title.empty()
                         ? QPointF(area.right() + look.px(5), origin.y() - look.px(11))
                         : QPointF(area.center().x() - x.size().width() / 2, area.bottom() + look.px(8)));
    y.paint(painter,
            {std::max(area.left(), std::min(origin.x() - y.size().width() / 2, area.right() - y.size().width())),
             area.top() - look.px(22)});
}

} // namespace arcwise
