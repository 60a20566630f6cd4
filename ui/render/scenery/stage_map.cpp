#include "render/scenery/stage_map.h"

#include "render/captions/legend.h"
#include "render/drawing.h"

namespace arcwise {

namespace {

/// Moves the typed ends of the axes to the edges of the area. An axis with both ends typed shortens the area.
void applyLimits(StageMap& map, const ShownStyle& style, const Box& box) {
    const AxisScale& x = style.x.scale;
    const AxisScale& y = style.y.scale;
    const QPointF middle = map.area.center();
    if (x.low && x.high)
        map.area.setWidth(std::max(1.0, box.x.span() * map.scale));
    if (y.low && y.high)
        map.area.setHeight(std::max(1.0, box.y.span() * map.scale));
    map.area.moveCenter(middle);
    // QSizeF treats a divisor below 10⁻¹² as zero, and the scale can be smaller.
    const QSizeF half = map.area.size() * (0.5 / map.scale);
    if (x.hasLimits())
        map.centre.x = x.low ? box.x.low + half.width() : box.x.high - half.width();
    if (y.hasLimits())
        map.centre.y = y.low ? box.y.low + half.height() : box.y.high - half.height();
}

/// A graph fills its area, with its own scale on each axis.
StageMap fittingGraph(const ViewModel& viewModel, const Box& box, const QRectF& rect, const Look& look,
                      StageMap::Runs runs) {
    const ShownStyle& style = viewModel.stage.style;
    const QMarginsF margins(20, style.title.empty() ? 24 : 46, 26, style.x.title.empty() ? 10 : 28);
    StageMap map{rect.marginsRemoved(margins * look.scale), {box.x.middle(), box.y.middle()}};
    if (runs == StageMap::Runs::Unnamed && !style.legend) {
        const QSizeF legend = legendSize(stageLegend(viewModel), {0.36 * rect.width(), map.area.height()}, look);
        map.area.adjust(0, 0, -legend.width(), 0);
        map.legend = {map.area.topRight() + QPointF(margins.right() * look.scale, 0), legend};
    }
    map.area.setSize(map.area.size().expandedTo({20, 20}));
    map.scale = map.area.width() / std::max(box.x.span(), 1e-30);
    map.stretch = map.area.height() / std::max(box.y.span(), 1e-30) / map.scale;
    if (style.legend)
        map.legend = legendRect(viewModel.stage.legend, map.area, *style.legend, look);
    return map;
}

} // namespace

ShownUnit lengthUnitFor(const Box& box, const Format& format) {
    return format.unitFor(std::max({-box.x.low, box.x.high, -box.y.low, box.y.high}), Unit::Metre);
}

StageMap StageMap::fitting(const ViewModel& viewModel, const QRectF& rect, const Look& look, Runs runs) {
    const ShownStyle& style = viewModel.stage.style;
    const Box box{style.x.scale.limited(viewModel.stage.extent.x), style.y.scale.limited(viewModel.stage.extent.y), {}};
    if (viewModel.model->isGraph())
        return fittingGraph(viewModel, box, rect, look, runs);
    const double size =
        std::max({box.size(), 1e-9 * std::hypot(box.x.middle(), box.y.middle()), box.size() > 0 ? 1e-30 : 1.0});
    const double unit = style.y.unit.value_or(lengthUnitFor(box, viewModel.format)).size;
    const double step = style.y.scale.step ? *style.y.scale.step / unit : tickStep(size / unit / 5);
    const double farthest = std::max({size, std::abs(box.y.low), std::abs(box.y.high)}) / unit;
    const double tickWidth =
        look.px(7.5) * static_cast<double>(tickText(-step * std::ceil(farthest / step), step, viewModel.format).size());
    const QMarginsF margins =
        style.axesHidden
            ? QMarginsF(8, 22, 8, 8) * look.scale
            : QMarginsF(std::max(look.px(34), tickWidth + look.px(14)), look.px(style.y.scale.high ? 26 : 22),
                        look.px(style.xTitleBelow ? 16 : 8), look.px(style.xTitleBelow ? 43 : 23));
    StageMap map{rect.marginsRemoved(margins).adjusted(0, style.title.empty() ? 0 : look.px(22), 0, 0), {}};
    if (runs == Runs::Unnamed && !style.legend) {
        // The legend goes beside the picture, so that it covers nothing.
        const QSizeF legend = legendSize(stageLegend(viewModel), {0.36 * rect.width(), map.area.height()}, look);
        map.area.adjust(0, 0, -legend.width(), 0);
        map.legend = {map.area.topRight(), legend};
    }
    const QSizeF graphs =
        viewModel.stage.construction ? QSizeF(0.26 * rect.width(), 0.3 * rect.height()) : QSizeF(0, 0);
    map.area.adjust(graphs.width(), 0, 0, -graphs.height());
    map.area.setSize(map.area.size().expandedTo({20, 20}));

    // Room for a cannon at the sides, and for a caption under the ground.
    const bool hasGround = viewModel.model->abilities.ground.has_value();
    const double side = std::min(look.px(44), map.area.width() / 11);
    const double below = std::min(look.px(hasGround ? 30 : 14), map.area.height() / 8);
    const Scenery& scenery = viewModel.stage.scenery;
    // A thrower or a plane may need room above the highest point.
    const bool needsHeadroom =
        scenery.setting == Setting::Plane || (scenery.setting != Setting::Paper && !isFired(scenery.thing));
    const double above =
        needsHeadroom ? std::min(look.px(32), map.area.height() / 11) : std::min(look.px(14), map.area.height() / 24);
    const double width = map.area.width() - (style.x.scale.low ? 0 : side) - (style.x.scale.high ? 0 : side);
    const double height = map.area.height() - (style.y.scale.low ? 0 : below) - (style.y.scale.high ? 0 : above);
    map.scale = std::min(width / std::max(box.x.span(), size / 50), height / std::max(box.y.span(), size / 50));
    const double arrow = std::clamp(kArrowShare * size * map.scale, std::min(look.px(60), 0.4 * map.area.height()),
                                    0.5 * map.area.height());
    for (const auto& [unit, typical] : viewModel.stage.vectorSizes)
        map.vectorScales[unit] = (unit == Unit::Speed    ? 1
                                  : unit == Unit::Newton ? 0.6
                                                         : 0.7) *
                                 arrow / (typical > 1e-100 ? typical : 10);

    map.centre = {box.x.middle(), box.y.middle() - (below - above) / 2 / map.scale};
    if (hasGround) {
        // Spare room goes where the throw can grow: upwards and away from the launch. Some is first set aside for the
        // vectors at the landing point and for the scenery behind the launch.
        const double behind = std::clamp((size / 20 - box.x.low) / (box.x.span() + size / 10), 0.0, 1.0);
        const double spareWidth = width - box.x.span() * map.scale;
        const double spareHeight = height - box.y.span() * map.scale;
        const double under = viewModel.stage.notToScale       ? spareHeight / 3
                             : viewModel.stage.carriesVectors ? std::min(spareHeight, 0.7 * arrow)
                                                              : 0;
        const double kept = scenery.setting == Setting::Paper ? 0 : std::min(spareWidth / 4, look.px(70));
        map.centre = map.centre + Vec3{(spareWidth - 2 * kept) * (0.5 - behind), spareHeight / 2 - under} / map.scale;
    }
    applyLimits(map, style, box);
    if (viewModel.stage.construction) {
        const double inset = look.px(12);
        map.yGraph = {map.area.left() - margins.left() - graphs.width() + inset, map.area.top(), graphs.width() - inset,
                      map.area.height()};
        map.xGraph = {map.area.left(), map.area.bottom() + margins.bottom() + inset / 2, map.area.width(),
                      graphs.height() - inset};
    }
    map.legend.moveTopLeft(map.area.topRight());
    if (style.legend)
        map.legend = legendRect(viewModel.stage.legend, map.area, *style.legend, look);
    return map;
}

QPolygonF StageMap::toPixels(const Points& points) const {
    return polygonOf(points, [this](const Vec3& point) { return toPixel(point); });
}

Box StageMap::visible() const {
    Box box;
    box.include(toWorld(area.topLeft()));
    box.include(toWorld(area.bottomRight()));
    return box;
}

} // namespace arcwise
