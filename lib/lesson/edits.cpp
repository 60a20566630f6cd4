#include "lesson/edits.h"

#include "models/common.h"

namespace arcwise {

void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now) {
    const auto rounded = [&](double value) { return std::clamp(handRounded(value, length(point)), -1e9, 1e9); };
    if (handle == "prop:target")
        placeTarget(slide, {rounded(point.x), rounded(point.y)});
    else if (handle == "prop:wall")
        slide.wall = Wall{rounded(point.x), std::max(0.0, rounded(point.y - groundHeight(slide.scenario, point.x)))};
    else
        slide.scenario.values = slide.model().drag(handle, point, slide.scenario.values, now);
}

void placeTarget(Slide& slide, Vec3 point) {
    Target target = slide.target.value_or(Target{});
    target.point = point;
    slide.target = target;
    const double rise = groundHeight(slide.scenario, point.x) - slide.scenario.value("landing_height");
    if (point.y < groundHeight(slide.scenario, point.x))
        slide.scenario = slide.scenario.with("landing_height", point.y - rise);
}

void adoptSolution(Slide& slide, const Scenario& solution) {
    slide.scenario = solution;
    slide.inverse.reset();
    if (slide.target)
        slide.target->aim = Target::Aim::Free;
}

void setListed(QStringList& list, const QString& id, bool listed) {
    if (!listed)
        list.removeAll(id);
    else if (!list.contains(id))
        list << id;
}

} // namespace arcwise
