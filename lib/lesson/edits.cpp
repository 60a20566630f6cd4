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
    const double level = slide.scenario.value("landing_height");
    const auto above = [&](Vec3 place) { return place.y - groundHeight(slide.scenario, place.x); };
    const bool heldDown = slide.target && level < 0 && std::abs(above(target.point)) <= 1e-9 * -level;
    if (above(point) < 0 || heldDown)
        slide.scenario = slide.scenario.with(
            "landing_height", std::min(std::max(level, 0.0), roundedToFigures(level + above(point), 14)));
    target.point = point;
    slide.target = target;
}

void adoptSolution(Slide& slide, const Scenario& solution) {
    slide.scenario = solution;
    slide.inverse.reset();
    if (slide.target)
        slide.target->aim = Target::Aim::Free;
}

void placeMeasurements(Slide& slide, const Measurements& measurements) {
    Box box;
    for (const Measured& point : measurements.points)
        box.include({point.x, point.y});
    const Measured& first = measurements.points.first();
    const auto round = [](double value) { return std::clamp(roundedToFigures(value, 2), -1e8, 1e8); };
    const double angle = !measurements.hasX ? 90 : measurements.points.last().x < first.x ? 135 : 45;
    adoptSolution(slide, slide.scenario.with("x0", round(first.x))
                             .with("height", round(first.y))
                             .with("landing_height", std::min(0.0, round(1.1 * box.y.low)))
                             .with("speed", round(std::sqrt(7 * box.size())))
                             .with("angle", angle));
    slide.measurements = measurements;
    slide.framing.clear();
}

void resetValues(Slide& slide) {
    slide.scenario = defaultScenario(slide.model());
    slide.inverse.reset();
    slide.probe.reset();
    slide.target.reset();
    slide.wall.reset();
}

void setListed(QStringList& list, const QString& id, bool listed) {
    if (!listed)
        list.removeAll(id);
    else if (!list.contains(id))
        list << id;
}

} // namespace arcwise
