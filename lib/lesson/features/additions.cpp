#include "lesson/features/additions.h"

#include "lesson/features/scenery_choice.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/model_change.h"
#include "model/bodies.h"
#include "model/wall.h"

namespace arcwise {
namespace {

/// A round length of about the picture's width, signed by the direction of the throw.
double reachOf(const Scenario& scenario, const Box& shown) {
    const double start = scenario.start().x;
    const bool left = cosDegrees(scenario.value(Role::LaunchAngle)) < 0;
    const double width = std::max(left ? start - shown.x.low : shown.x.high - start, shown.size() / 2);
    return std::clamp(roundedToFigures(0.75 * width, 1), 1e-3, 1e7) * (left ? -1 : 1);
}

/// The surface's points in units of the reach, measured from the ground under the launch.
Points outlineOf(SurfaceKind kind, double top) {
    switch (kind) {
    case SurfaceKind::Wall:
        return {{0.7, 0}, {0.7, 0.35}};
    case SurfaceKind::Table:
        return {{0.7, 0}, {0.7, 0.1}, {1.1, 0.1}, {1.1, 0}};
    case SurfaceKind::Ceiling:
        return {{0, top}, {1.2, top}};
    case SurfaceKind::Roof:
        return {{0.6, 0}, {0.6, 0.1}, {0.8, 0.2}, {1, 0.1}, {1, 0}};
    case SurfaceKind::Stairs:
        break;
    }
    Points stairs;
    for (int step = 0; step < 5; ++step)
        stairs.insert(stairs.end(), {{0.6 + 0.1 * step, 0.04 * step}, {0.6 + 0.1 * step, 0.04 * (step + 1)}});
    stairs.insert(stairs.end(), {{1.1, 0.2}, {1.1, 0}});
    return stairs;
}

void setSceneryFor(Slide& slide, const Preset& preset) {
    const Setting before = settingOf(slide);
    if (!preset.setting) {
        if (before == Setting::Moon && slide.scenario.with(Role::Gravity, -1).with(preset) == slide.scenario)
            setScenery(slide, Setting::Field);
        return;
    }
    setScenery(slide, *preset.setting, preset.thing);
    // The hoop, the goal and the monkey are removed with their scenery.
    if (preset.values.size() > 1 && needsTarget(before))
        slide.part<Target>().reset();
    if (!preset.target)
        return;
    const bool drops = *preset.setting == Setting::Monkey;
    slide.part<Target>() = Target{*preset.target, drops ? Target::Aim::Straight : Target::Aim::Free, drops};
    if (drops)
        slide.part<Inverse>().reset();
}

} // namespace

void addSurface(Slide& slide, SurfaceKind kind, const Box& shown) {
    Scenario& scenario = slide.scenario;
    const double reach = reachOf(scenario, shown);
    const double overhead = (scenario.start().y - scenario.value(Role::GroundLevel)) / std::abs(reach) + 0.2;
    Points points = outlineOf(kind, overhead);
    for (Vec3& point : points) {
        const double x = roundedToFigures(scenario.start().x + point.x * reach, 12);
        point = {x, roundedToFigures(groundHeight(scenario, x) + point.y * std::abs(reach), 12)};
    }
    scenario.surfaces << points;
}

Vec3 pointAlong(const SharedRun& shown, double share) {
    const Vec3 point = shown ? shown->motion.at(share * shown->motion.derivedPart().duration).position : Vec3{10, 5};
    const auto round = [](double value) { return std::clamp(roundedToFigures(value, 2), -1e9, 1e9); };
    return {round(point.x), round(0.8 * point.y)};
}

void ensureWall(Slide& slide, const SharedRun& shown) {
    const Vec3 top = pointAlong(shown, 0.45);
    if (!slide.part<Wall>())
        slide.part<Wall>() =
            Wall{top.x, std::clamp(roundedToFigures(top.y - groundHeight(slide.scenario, top.x), 2), 0.0, 1e9)};
}

void ensureTarget(Slide& slide, const SharedRun& shown) {
    if (!slide.part<Target>())
        placeTarget(slide, pointAlong(shown, 0.7));
}

void addBody(Slide& slide, const Box& shown) {
    const Scenario first = slide.scenario;
    const int index = first.model->origin.bodyCount;
    if (index == kMostBodies || !takesBodies(*first.model))
        return;
    const double reach = reachOf(first, shown);
    const double x = first.start().x + reach * (index == 1 ? 1.25 : 0.5);
    Scenario combined = withAnotherBody(first);
    // Copy the first body's parameters, except for its carrier's velocity and its spin.
    for (const Parameter& parameter : singleBodyModel(*first.model).parameters)
        if (parameter.role != Role::CarrierVx && parameter.role != Role::CarrierVy && parameter.role != Role::Spin)
            combined = combined.with(bodyPrefix(index) + parameter.id, first.value(parameter.id));
    const auto set = [&](Role role, double value) {
        combined = combined.with(bodyParameter(*combined.model, index, role), value);
    };
    set(Role::StartX, x);
    set(Role::StartY, std::max(first.start().y, groundHeight(first, x)));
    set(Role::LaunchAngle, index == 2 ? 80 : reach > 0 ? 120 : 60);
    slide = withScenario(slide, combined);
}

void removeBody(Slide& slide, int index) {
    if (index < slide.model().origin.bodyCount)
        slide = withScenario(slide, withoutBody(slide.scenario, index));
}

void freeTarget(Slide& slide) {
    const int index = slide.model().origin.bodyCount;
    std::optional<Target>& target = slide.part<Target>();
    if (!target || index == kMostBodies || !takesBodies(slide.model()))
        return;
    const Vec3 point = target->point;
    const Vec3 offset = point - slide.scenario.start();
    if (target->aim == Target::Aim::Straight)
        slide.scenario = slide.scenario.with(Role::LaunchAngle, atan2Degrees(offset.y, offset.x));
    target.reset();
    addBody(slide, {});
    for (const auto& [role, value] :
         {std::pair{Role::StartX, point.x}, {Role::StartY, point.y}, {Role::LaunchSpeed, 0}, {Role::LaunchAngle, -90}})
        slide.scenario = slide.scenario.with(bodyParameter(slide.model(), index, role), value);
}

void makeWallSolid(Slide& slide) {
    if (const std::optional<Wall> wall = std::exchange(slide.part<Wall>(), std::nullopt)) {
        const Vec3 foot{wall->x, groundHeight(slide.scenario, wall->x)};
        slide.scenario.surfaces << Points{foot, foot + kUp * wall->height};
    }
}

void bringIn(Slide& slide, Role role, double value) {
    if (!slide.model().parameter(role))
        return;
    if (slide.scenario.value(role) == 0)
        slide.scenario = slide.scenario.with(role, value);
    for (int body = 1; role == Role::Restitution && body < slide.model().origin.bodyCount; ++body)
        if (const QString id = bodyParameter(slide.model(), body, role); slide.scenario.value(id) == 0)
            slide.scenario = slide.scenario.with(id, slide.scenario.value(role));
    slide.display.controls = slide.shownControls();
    setListed(*slide.display.controls, slide.model().idOf(role), true);
    if (role == Role::Spin)
        setListed(slide.display.layers, kForceLayer, true);
}

void applyPreset(Slide& slide, const Preset& preset) {
    const double spin = slide.scenario.value(Role::Spin);
    slide.scenario = slide.scenario.with(preset);
    setSceneryFor(slide, preset);
    if (spin == 0 && slide.scenario.value(Role::Spin) != 0)
        bringIn(slide, Role::Spin, 0);
}

} // namespace arcwise
