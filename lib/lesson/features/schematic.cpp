#include "lesson/features/schematic.h"

#include "base/tr.h"
#include "lesson/features/observer.h"
#include "model/bodies.h"
#include "tables/measurements.h"

#include <set>

namespace arcwise {
namespace {

/// The angle above the horizontal. A special angle that is the answer is drawn like any other.
double standInAngle(Vec3 velocity, bool isUnknown, bool downhill) {
    const double angle = atan2Degrees(velocity.y, std::abs(velocity.x));
    if (!isUnknown && (angle == 0 || std::abs(angle) == 90))
        return angle;
    return angle < 0 ? (downhill ? -10 : -25) : downhill ? 35 : 52;
}

} // namespace

Failure whyNoSchematic(const Slide& slide) {
    const Model& model = slide.model();
    if (!model.abilities.launch || model.origin.alone)
        return unmet(Tr::tr("A diagram that is not to scale can show only one projectile."));
    if (!slide.scenario.surfaces.isEmpty() || slide.part<ObserverChoice>() || slide.part<Measurements>() ||
        std::ranges::any_of(slide.question.choices, &VoteOption::hasPath))
        return unmet(Tr::tr("A diagram that is not to scale cannot show surfaces, an observer, measurements or the "
                            "trajectories of a vote."));
    return {};
}

Run standInFor(const Run& run, const Slide& slide) {
    const Scenario& real = run.scenario;
    const Model& model = run.model();
    const Vec3 velocity = run.motion.at(0).velocity;
    const QStringList unknowns = slide.unknowns();
    const double side = velocity.x < 0 ? -1 : 1;
    const double slope = real.value(Role::GroundSlope);
    const bool downhill = slope * side < 0;
    const double angle = standInAngle(velocity, unknowns.contains(model.idOf(Role::LaunchAngle)), downhill);

    // The launch, the ground and y = 0 keep their order, at equal distances.
    const double start = real.value(Role::StartY);
    const double ground = real.value(Role::GroundLevel);
    const std::set levels{0.0, start, ground};
    const auto levelOf = [&](double y) {
        const auto rank = std::distance(levels.begin(), levels.find(y)) - std::distance(levels.begin(), levels.find(0));
        return static_cast<double>(rank) * (ground > start ? 6 / static_cast<double>(levels.size() - 1)
                                            : angle > 0    ? 11
                                                           : 16);
    };
    const double incline = slope == 0 ? 0 : std::copysign(downhill && angle <= 0 ? 30 : 16, slope);
    const Scenario standIn = defaultScenario(model)
                                 .with(Role::LaunchSpeed, velocity == Vec3{} && unknowns.isEmpty() ? 0 : 20)
                                 .with(Role::LaunchAngle, side > 0 ? angle : std::remainder(180 - angle, 360))
                                 .with(Role::StartY, levelOf(start))
                                 .with(Role::GroundLevel, levelOf(ground))
                                 .with(Role::GroundSlope, incline)
                                 .with(Role::Ground, real.value(Role::Ground))
                                 .with(Role::Duration, 3.6);
    return *solve(standIn);
}

} // namespace arcwise
