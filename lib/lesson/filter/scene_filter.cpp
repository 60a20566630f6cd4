#include "lesson/filter/scene_filter.h"

#include "base/axis_limits.h"

namespace arcwise {
namespace {

Box boundsWithin(const Scene& scene, Interval limits) {
    Box box = scene.bounds();
    box.x = {std::max(box.x.low, limits.low), std::min(box.x.high, limits.high)};
    return box;
}

} // namespace

bool SceneFilter::revealsUnknown(const Mark& mark) const {
    const bool showsDirection = mark.shape == Shape::Angle || mark.shape == Shape::Vector;
    return std::ranges::any_of(unknowns, [&](const QString& id) {
        return mark.shape != Shape::Ground && (mark.quantity.contains(id) || (showsDirection && id == launchAngle));
    });
}

Scene SceneFilter::operator()(Scene scene) const {
    std::erase_if(scene.marks, [&](const Mark& mark) {
        const bool layerOff = !mark.layer.isEmpty() && mark.layer != kHintLayer && !layers.contains(mark.layer);
        return layerOff || (resultsHidden && mark.isAnswer) || (pathHidden && (!mark.given || revealsUnknown(mark)));
    });
    std::erase_if(scene.bodies, [&](const Body& body) { return pathHidden && !body.given; });
    for (Body& body : scene.bodies)
        if (pathHidden && aimUnknown && body.figure == Figure::Launcher)
            body.forward = {};
    std::erase_if(scene.handles, [&](const Handle& handle) {
        return (handle.velocity && !handle.fine && !unknowns.isEmpty()) ||
               (!handle.layer.isEmpty() && !layers.contains(handle.layer));
    });
    const bool numbers = layers.contains(kNumbersLayer);
    for (Mark& mark : scene.marks)
        if (!numbers || (resultsHidden && (!mark.given || revealsUnknown(mark))))
            mark.caption.removeNumbers();
    return scene;
}

Box coarseBox(Scene scene, const Model& model, Interval limits) {
    // A 3D camera needs no round limits, so it frames only the given marks.
    if (model.spatial)
        std::erase_if(scene.marks, [](const Mark& mark) { return !mark.given; });
    const Box box = boundsWithin(scene, limits);
    if (model.spatial)
        return box;
    // Finer steps than a chart's, since equal scales already hide which axis sets the size.
    constexpr std::array steps{1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
    const auto side = [&](Interval values) {
        return coarse(values, !model.abilities.ground && -values.low < 2 * values.high && values.high < -2 * values.low,
                      steps);
    };
    return {side(box.x), side(box.y), box.z};
}

Box tightBox(const Scene& scene, const StageSetup& setup, const Box& rounded) {
    Box box = boundsWithin(scene, setup.limits);
    const double arrow = kArrowShare * box.size();
    for (const Handle& handle : scene.handles)
        if (handle.velocity && !handle.fine)
            box.include(handle.position + normalized(*handle.velocity) * arrow);
    for (const Vec3& point : setup.keptInView)
        box.include({rounded.x.clamp(point.x), rounded.y.clamp(point.y)});
    return box;
}

} // namespace arcwise
