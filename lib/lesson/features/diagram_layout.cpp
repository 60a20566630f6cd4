#include "lesson/features/diagram_layout.h"

#include "analysis/sampling.h"
#include "lesson/features/scenery_choice.h"
#include "lesson/features/schematic.h"
#include "lesson/features/target.h"
#include "lesson/features/wall.h"
#include "lesson/slide/contribution.h"

#include <set>

namespace arcwise {
namespace {

/// In a schematic, the share of the flight at which a wall or a target stands, and at which the path stops short of it.
constexpr double kObstacleShare = 0.78;
constexpr double kShortPathShare = 0.55;

double flightTimeOf(const Run& run) {
    return run.motion.derivedPart().duration;
}

std::optional<double> apexTimeOf(const Run& run) {
    if (const Quantity* apex = run.model().result(Role::ApexTime))
        return run.result(apex->id);
    const std::vector<State> samples = sampleMotion(run.motion);
    return std::ranges::max(samples, {}, [](const State& state) { return state.position.y; }).t;
}

/// At the first impact this is the state before the bounce.
State stateAtTime(double t, const Run& run) {
    return t <= flightTimeOf(run) ? run.motion.derivedPart().at(t) : run.motion.at(t);
}

std::optional<DiagramLayout::Obstacle> obstacleOn(const Slide& slide, const Scenario& scenario) {
    if (const std::optional<Wall>& wall = slide.part<Wall>()) {
        const Vec3 foot{wall->x, groundHeight(scenario, wall->x)};
        return {{foot, foot + kUp * wall->height, true}};
    }
    if (const std::optional<Target>& target = slide.part<Target>())
        return {{{target->point.x, groundHeight(scenario, target->point.x)}, target->point, false}};
    return {};
}

} // namespace

std::optional<State> stateAt(const MotionPlace& place, const Run& run) {
    if (place.kind == MotionPlace::Kind::Share)
        return stateAtTime(place.value * flightTimeOf(run), run);
    if (place.kind == MotionPlace::Kind::Highest) {
        const std::optional<double> t = apexTimeOf(run);
        return t ? std::optional(stateAtTime(*t, run)) : std::nullopt;
    }
    const Expected<std::vector<State>> states = statesWhere(run, place.channel, place.value);
    return states && !states->empty() ? std::optional(firstStateAfterLaunch(*states)) : std::nullopt;
}

MotionPlace placeNear(Vec3 point, const Run& run, double reach) {
    using enum MotionPlace::Kind;
    const State nearest = closestApproach(run.motion, point);
    for (const MotionPlace& place : {MotionPlace{Share, 0}, {Share, 1}, {Highest}})
        if (const std::optional<State> state = stateAt(place, run);
            state && length(state->position - nearest.position) < reach)
            return place;
    const double flight = flightTimeOf(run);
    return {Share, flight > 0 ? std::min(1000.0, std::round(1000 * nearest.t / flight) / 1000) : 0};
}

DiagramLayout::DiagramLayout(const Slide& slide, const SharedTrace& trace, Scale scale)
    : slide(slide), scale(scale), real(trace), drawn(trace), realObstacle(obstacleOn(slide, trace->run.scenario)),
      drawnObstacle(realObstacle) {
    if (isSchematic())
        drawn = traceOf(standInFor(trace->run, slide));
    Box box;
    for (const State& state : drawn->samples)
        box.include(state.position);
    size = scale == Scale::Rounded || box.size() == 0 ? niceCeiling(box.size()) : box.size();
    if (!isSchematic() || !realObstacle)
        return;
    const Vec3 passing = drawn->run.motion.at(kObstacleShare * drawn->run.motion.duration).position;
    const Vec3 foot{passing.x, drawn->run.scenario.hasGround() ? groundHeight(drawn->run.scenario, passing.x) : 0};
    const bool isOnGround = realObstacle->top == realObstacle->foot;
    drawnObstacle = {foot, mix(foot, passing, isOnGround ? 0 : realObstacle->isWall ? 0.7 : 1), realObstacle->isWall};
}

std::optional<State> DiagramLayout::drawnAt(const MotionPlace& place) const {
    const std::optional<State> state = stateAt(place, real->run);
    if (!isSchematic() || !state)
        return state;
    // Points keep their order and their side of the highest point, at equal times that say nothing of the true ones.
    const double end = flightTimeOf(real->run);
    const double apex = std::clamp(apexTimeOf(real->run).value_or(0), 0.0, end);
    const double drawnEnd = flightTimeOf(drawn->run);
    const double drawnApex = std::clamp(apexTimeOf(drawn->run).value_or(0), 0.0, drawnEnd);
    const auto isAt = [&](double t) { return std::abs(state->t - t) <= 1e-9 * end; };
    if (isAt(0) || (isAt(apex) && place.kind != MotionPlace::Kind::Where))
        return drawn->run.motion.at(isAt(0) ? 0 : drawnApex);
    if (state->t > end || isAt(end))
        return drawn->run.motion.at(drawnEnd);
    const bool rising = state->t < apex;
    std::set times{state->t};
    for (const Annotation& item : slide.part<Annotations>()->items)
        if (const std::optional<State> other =
                item.kind == Annotation::Kind::Point ? stateAt(item.place, real->run) : std::nullopt;
            other && other->t > (rising ? 0 : apex) && other->t < (rising ? apex : end))
            times.insert(other->t);
    const double share = static_cast<double>(std::distance(times.begin(), times.find(state->t)) + 1) /
                         static_cast<double>(times.size() + 1);
    return drawn->run.motion.at(rising ? share * drawnApex : std::lerp(drawnApex, drawnEnd, share));
}

double DiagramLayout::cliffWidth() const {
    const Scenario& scenario = drawn->run.scenario;
    const Setting setting = settingOf(slide);
    const bool isRaised = scenario.hasGround() && scenario.value(Role::StartY) > scenario.value(Role::GroundLevel);
    return isSchematic() && isRaised && (setting == Setting::Cliff || setting == Setting::Table) ? 0.12 * size : 0;
}

Scene DiagramLayout::backdrop() const {
    if (!isSchematic())
        return {};
    const Run& run = drawn->run;
    Scene scene;
    for (const Mark& mark : run.model().display.scene(run).marks)
        if (mark.shape == Shape::Ground || mark.shape == Shape::Region)
            scene.add(mark);
    const Vec3 start = launch().position;
    const Vec3 foot{start.x, groundHeight(run.scenario, start.x)};
    if (const Vec3 back{-side() * cliffWidth()}; back != Vec3{})
        scene.add({.shape = Shape::Region,
                   .points = {foot, start, start + back, foot + back},
                   .hue = Hue::Muted,
                   .framed = true});

    // Whether the ball clears a wall or hits a target is usually the question, so the path stops short of either.
    const Annotations& annotations = *slide.part<Annotations>();
    double end = drawnObstacle && annotations.find(Annotation::Kind::Range) < 0 ? kShortPathShare * run.motion.duration
                                                                                : kInfinity;
    for (const Annotation& item : annotations.items)
        if (const std::optional<State> state =
                item.kind == Annotation::Kind::Point ? drawnAt(item.place) : std::nullopt)
            end = std::max(end, state->t);
    std::vector<State> path = drawn->samples;
    std::erase_if(path, [&](const State& state) { return state.t >= end; });
    path.push_back(run.motion.at(std::min(end, run.motion.duration)));
    scene.add(
        pathMark(path, slide.ownRun.style.hue.value_or(Hue::Ink), Weight::Normal, slide.ownRun.style.dash.value_or(1)));
    scene.add({.points = {start}, .framed = true});
    if (run.scenario.hasGround())
        scene.add({.shape = Shape::Label, .points = {foot}, .framed = true});
    if (!drawnObstacle)
        return scene;
    scene.add({.shape = drawnObstacle->isWall ? Shape::Line : Shape::Label,
               .points = {drawnObstacle->foot, drawnObstacle->top},
               .hue = Hue::Other,
               .weight = Weight::Bold,
               .framed = true,
               .solid = true});
    if (!drawnObstacle->isWall)
        scene.bodies.push_back({.figure = Figure::Target, .position = drawnObstacle->top, .hue = Hue::Angle});
    return scene;
}

} // namespace arcwise
