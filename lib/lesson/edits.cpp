#include "lesson/edits.h"

#include "lesson/feature.h"
#include "lesson/features/measuring/filming.h"
#include "models/typed.h"

namespace arcwise {

void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now) {
    for (const Feature* feature : features())
        if (feature->drag(slide, handle, point))
            return;
    if (slide.model().drag)
        slide.scenario.values = slide.model().drag(handle, point, slide.scenario.values, now);
}

void placeTarget(Slide& slide, Vec3 point) {
    Target target = slide.target.value_or(Target{});
    const double level = slide.scenario.value(Role::GroundLevel);
    const auto above = [&](Vec3 place) { return place.y - groundHeight(slide.scenario, place.x); };
    const bool heldDown = slide.target && level < 0 && std::abs(above(target.point)) <= 1e-9 * -level;
    if (above(point) < 0 || heldDown)
        slide.scenario = slide.scenario.with(
            Role::GroundLevel, std::min(std::max(level, 0.0), roundedToFigures(level + above(point), 14)));
    target.point = point;
    slide.target = target;
}

bool followsTarget(const Slide& slide, qsizetype goal) {
    if (!slide.target || !slide.inverse)
        return false;
    const QList<Goal>& goals = slide.inverse->goals;
    return goal < goals.size() && std::ranges::find(goals, Goal::Kind::Through, &Goal::kind) - goals.begin() == goal;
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
    adoptSolution(slide, slide.scenario.with(Role::StartX, round(first.x))
                             .with(Role::StartY, round(first.y))
                             .with(Role::GroundLevel, std::min(0.0, round(1.1 * box.y.low)))
                             .with(Role::LaunchSpeed, round(std::sqrt(7 * box.size())))
                             .with(Role::LaunchAngle, angle));
    slide.measurements = measurements;
    removeFilm(slide);
    slide.framing.clear();
}

void resetValues(Slide& slide) {
    slide.scenario = defaultScenario(slide.model());
    // A starter's letters go back to the values that it came with.
    for (const Starter& starter : slide.model().recipe ? starters() : std::vector<Starter>{})
        if (starter.recipe == slide.model().recipe)
            slide.scenario = *typedScenario(starter.recipe, starter.values);
    for (const Feature* feature : features())
        if (feature->goesWithTheValues())
            feature->copy({slide.scenario}, slide);
}

void askFirst(Slide& slide) {
    slide.hidden = idsOf(hideableItems(slide));
    // A pinned run is usually what the question starts from.
    slide.hidden.removeAll(RevealItem{RevealItem::Kind::Pins}.key());
}

void hideNewItems(Slide& slide, const Slide& before, bool questionOpen) {
    if (!before.asksFirst()) {
        if (slide.posesQuestion() && !before.posesQuestion() && !slide.asksFirst())
            askFirst(slide);
        return;
    }
    const QStringList known = idsOf(hideableItems(before));
    for (const QString& key : idsOf(hideableItems(slide))) {
        const RevealItem item = *RevealItem::fromKey(key);
        // Once all is revealed, a run is pinned in order to be seen beside the next question.
        const bool isNew = item.kind == RevealItem::Kind::Pins ? questionOpen && slide.pins.size() > before.pins.size()
                                                               : !known.contains(key);
        if (isNew)
            setListed(slide.hidden, key, true);
    }
}

void setListed(QStringList& list, const QString& id, bool listed) {
    if (!listed)
        list.removeAll(id);
    else if (!list.contains(id))
        list << id;
}

} // namespace arcwise
