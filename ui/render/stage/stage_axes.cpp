#include "render/stage/stage_axes.h"

#include "render/captions/captions.h"
#include "render/charts/chart_notes.h"
#include "render/drawing.h"
#include "render/grid.h"
#include "render/scenery/backdrop.h"
#include "render/stage/graph_axes.h"
#include "render/stroker.h"
#include "render/text.h"

namespace arcwise {
namespace {

CaptionBox titleOf(Axis axis, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    const bool horizontal = axis == Axis::Horizontal;
    const ShownAxis& own = horizontal ? viewModel.stage.style.x : viewModel.stage.style.y;
    Quantity quantity = stageQuantity(*viewModel.model, axis);
    if (viewModel.stage.frame.moves)
        quantity.symbol = primed(quantity.symbol);
    return CaptionBox::axisTitle(own, quantity, lengthUnitFor(map.visible(), viewModel.format), viewModel.format, look)
        .fitted(own.title.empty() ? 0 : map.area.width());
}

/// `step` is the automatic one, in `usual` units.
ChartAxis stageAxis(const ShownAxis& own, Interval range, const ShownUnit& usual, double step) {
    const ShownUnit unit = own.unit.value_or(usual);
    const std::optional<double> typed = own.scale.stepWithin(range);
    return {{range.low / unit.size, range.high / unit.size},
            typed      ? *typed / unit.size
            : own.unit ? tickStep(step * usual.size / unit.size)
                       : step,
            unit};
}

} // namespace

void paintGridLines(QPainter& painter, const ChartAxis& x, const ChartAxis& y, const ViewModel& viewModel,
                    const StageMap& map, const Look& look) {
    const Theme& theme = *look.theme;
    const QRectF& area = map.area;
    const ShownStyle& style = viewModel.stage.style;
    const bool withScenery = hasBackdrop(viewModel.stage.scenery, look);
    const auto rule = [&](double tick, bool minor) {
        const bool isAxis = !minor && tick == 0 && !style.axesHidden;
        if (withScenery && style.grid != Grid::Paper)
            return faded(theme.ink(), isAxis ? 0.13 : minor ? 0.03 : style.grid == Grid::Fine ? 0.09 : 0.055);
        return isAxis && style.grid == Grid::Major ? theme.rule
               : isAxis                            ? theme.muted()
                                                   : gridColour(style.grid, minor, theme);
    };
    const auto linesOn = [&](const ChartAxis& axis, double pixels, bool minor) {
        if (minor)
            return minorGridLines(style.grid, axis.range, axis.step, pixels, look);
        if (style.grid != Grid::None)
            return axis.ticks();
        return axis.range.contains(0) && !style.axesHidden ? std::vector{0.0} : std::vector<double>{};
    };
    for (const bool minor : {true, false}) {
        // Whole pixels keep single lines sharp, but would make the small squares uneven.
        const auto placed = [&](double at) {
            return style.grid == Grid::Major ? std::round(at) : at - (minor ? 0.3 : 0.5);
        };
        const double width = minor ? 0.6 : 1;
        for (const double tick : linesOn(x, area.width(), minor))
            fillThinRect(painter, {placed(map.toPixel({tick * x.unit.size, 0}).x()), area.top(), width, area.height()},
                         rule(tick, minor));
        for (const double tick : linesOn(y, area.height(), minor))
            painter.fillRect(QRectF(area.left(), placed(map.toPixel({0, tick * y.unit.size}).y()), area.width(), width),
                             rule(tick, minor));
    }
}

void paintStageAxes(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    const Format& format = viewModel.format;
    const ShownStyle& style = viewModel.stage.style;
    const QRectF& area = map.area;
    const Box box = map.visible();
    const ShownUnit unit = lengthUnitFor(box, format);
    const double titleX = style.xTitleBelow
                              ? area.right() + look.px(22)
                              : area.right() - titleOf(Axis::Horizontal, viewModel, map, look).size().width();

    // Using one step for both axes keeps the grid square. Each axis gets at least two tick labels clear of its title.
    const Interval across{box.x.low / unit.size, map.toWorld({titleX - look.px(26), 0}).x / unit.size};
    const Interval up{box.y.low / unit.size, map.toWorld({0, area.top() + look.px(7)}).y / unit.size};
    const double step = stepForTwoTicks(up, stepForTwoTicks(across, tickStep(look.px(66) / map.scale / unit.size)));
    const ChartAxis x = stageAxis(style.x, box.x, unit, step);
    const ChartAxis y = stageAxis(style.y, box.y, unit, step);
    paintGridLines(painter, x, y, viewModel, map, look);
    if (style.axesHidden)
        return;

    paintXTickLabels(painter, x, {area.left(), area.right()}, area.bottom() + look.px(4), titleX, format, look);
    paintYTickLabels(painter, y, {area.top(), area.bottom()}, area.left() - look.px(6),
                     style.y.scale.high ? -kInfinity : area.top() + look.px(6), format, look);
}

double paintStageTitles(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look) {
    const ShownStyle& style = viewModel.stage.style;
    const QRectF& area = map.area;
    if (!style.title.empty()) {
        const CaptionBox heading = CaptionBox::heading(style.title, viewModel.format, look).fitted(area.width());
        heading.paint(painter, {area.center().x() - heading.size().width() / 2, area.top() - look.px(42)});
    }
    if (style.axesHidden)
        return area.left();
    if (viewModel.model->isGraph()) {
        paintGraphAxisTitles(painter, viewModel, map, look);
        return area.right();
    }
    const CaptionBox x = titleOf(Axis::Horizontal, viewModel, map, look);
    x.paint(painter, style.xTitleBelow ? QPointF(area.center().x() - x.size().width() / 2, area.bottom() + look.px(22))
                                       : QPointF(area.right() - x.size().width(), area.bottom() + look.px(2)));
    const CaptionBox y = titleOf(Axis::Vertical, viewModel, map, look);
    // A typed upper limit has its label at the very top of the axis.
    const QPointF corner = area.topLeft() - QPointF(look.px(28), look.px(style.y.scale.high ? 25 : 21));
    y.paint(painter, corner);
    return std::max(area.left() + look.px(26), corner.x() + y.size().width() + look.px(4));
}

} // namespace arcwise
