#include "lesson/diagram/schematic.h"

#include "analysis/moments.h"
#include "lesson/features/observer.h"
#include "lesson/features/support.h"
#include "lesson/features/target.h"
#include "model/wall.h"
#include "tables/measurements.h"

#include <numeric>
#include <set>

namespace arcwise {
namespace {

/// Times that differ by less than this share of the flight are the same.
constexpr double kSameTime = 1e-9;

Failure checkSuitsSchematic(const Slide& slide, const Run& run) {
    if (!slide.model().abilities.launch || slide.model().origin.alone || !slide.pins.isEmpty())
        return unmet(Tr::tr("A diagram that is not to scale can show only one run of one projectile."));
    if (!slide.scenario.surfaces.isEmpty())
        return unmet(Tr::tr("A diagram that is not to scale cannot show a surface. For a wall, remove the surface and "
                            "tick “Height of the wall”."));
    if (slide.part<ObserverChoice>() || slide.part<Measurements>() ||
        std::ranges::any_of(slide.question.choices, &VoteOption::hasPath))
        return unmet(Tr::tr("A diagram that is not to scale cannot show an observer, measurements or the "
                            "trajectories of a vote."));
    const Motion& flight = run.motion.derivedPart();
    if (flight.duration == 0 || (run.scenario.hasGround() && flight.ending != Ending::Landed))
        return unmet(Tr::tr("A diagram that is not to scale needs a projectile that flies and then lands."));
    return {};
}

/// The angle above the horizontal. A special angle that is the answer is drawn like any other.
double standInAngle(Vec3 velocity, bool isUnknown, bool downhill) {
    const double angle = atan2Degrees(velocity.y, std::abs(velocity.x));
    if (!isUnknown && (angle == 0 || std::abs(angle) == 90))
        return angle;
    return angle < 0 ? (downhill ? -10 : -25) : downhill ? 35 : 48;
}

Scenario standInFor(const Scenario& real, const QStringList& unknowns) {
    const Model& model = *real.model;
    const Vec3 velocity = launchVelocityOf(real);
    const double side = velocity.x < 0 ? -1 : 1;
    const double slope = real.value(Role::GroundSlope);
    const bool downhill = slope * side < 0;
    const double angle = standInAngle(velocity, unknowns.contains(model.idOf(Role::LaunchAngle)), downhill);
    const auto withSignOf = [](double value, double size) { return value == 0 ? 0 : std::copysign(size, value); };

    // The launch, the ground and y = 0 keep their order, at equal distances.
    const double start = real.value(Role::StartY);
    const double ground = real.value(Role::GroundLevel);
    const std::set levels{0.0, start, ground};
    const double spacing = ground > start ? 6 / static_cast<double>(levels.size() - 1) : 18;
    const auto levelOf = [&](double y) {
        const auto rank = std::distance(levels.begin(), levels.find(y)) - std::distance(levels.begin(), levels.find(0));
        return static_cast<double>(rank) * spacing;
    };
    return defaultScenario(model)
        .with(Role::LaunchSpeed, velocity == Vec3{} && unknowns.isEmpty() ? 0 : 20)
        .with(Role::LaunchAngle, side > 0 ? angle : std::remainder(180 - angle, 360))
        .with(Role::StartY, levelOf(start))
        .with(Role::GroundLevel, levelOf(ground))
        .with(Role::GroundSlope, withSignOf(slope, downhill && angle <= 0 ? 30 : 16))
        .with(Role::Wind, velocity.x == 0 ? withSignOf(real.value(Role::Wind), 20) : 0)
        .with(Role::Ground, real.value(Role::Ground))
        .with(Role::Duration, 3.6);
}

/// The times keep their order and their side of the highest point, at equal intervals that say nothing of the true
/// ones.
std::map<double, double> evenlySpaced(const std::set<double>& times, const Run& real, const Run& standIn) {
    const auto turningTimes = [](const Run& run) {
        const double end = run.motion.derivedPart().duration;
        const std::optional<State> top = stateAt({MotionPlace::Kind::Highest}, run);
        return std::array{0.0, top ? std::clamp(top->t, 0.0, end) : 0, end};
    };
    const std::array<double, 3> from = turningTimes(real);
    const std::array<double, 3> to = turningTimes(standIn);
    const double same = kSameTime * from[2];
    std::map<double, double> spaced{{from[0], to[0]}, {from[2], to[2]}, {from[1], to[1]}};
    for (const size_t part : {0U, 1U}) {
        std::vector<double> between;
        for (const double t : times)
            if (t > (between.empty() ? from[part] : between.back()) + same && t < from[part + 1] - same)
                between.push_back(t);
        for (size_t i = 0; i < between.size(); ++i)
            spaced[between[i]] =
                std::lerp(to[part], to[part + 1], static_cast<double>(i + 1) / static_cast<double>(between.size() + 1));
    }
    return spaced;
}

Obstacle obstacleAt(double x, double height, const Obstacle& real, const Scenario& standIn) {
    const Vec3 foot{x, standIn.hasGround() ? groundHeight(standIn, x) : 0};
    return {foot, foot + kUp * (real.top == real.foot ? 0 : height), real.isWall};
}

/// An obstacle that the path passes at this time, on the same side of the path as the true one.
Obstacle obstacleOnPath(const State& drawn, double clearance, const Obstacle& real, const Scenario& standIn) {
    const double height = drawn.position.y - obstacleAt(drawn.position.x, 0, real, standIn).foot.y;
    const bool touches = std::abs(clearance) <= 1e-6 * (1 + length(real.top));
    return obstacleAt(drawn.position.x, height * (touches ? 1 : clearance > 0 ? 0.65 : 1.3), real, standIn);
}

} // namespace

std::optional<Obstacle> obstacleOn(const Slide& slide, const Scenario& scenario) {
    if (const std::optional<Wall>& wall = slide.part<Wall>()) {
        const Vec3 foot{wall->x, groundHeight(scenario, wall->x)};
        return {{foot, foot + kUp * wall->height, true}};
    }
    if (const std::optional<Target>& target = slide.part<Target>())
        return {{{target->point.x, groundHeight(scenario, target->point.x)}, target->point, false}};
    return {};
}

Vec3 launchVelocityOf(const Scenario& scenario) {
    return difference(polar(scenario.value(Role::LaunchSpeed), scenario.value(Role::LaunchAngle)),
                      -launcherVelocity(scenario));
}

std::optional<State> Schematic::stateFor(double trueTime) const {
    const auto next = times.lower_bound(trueTime - kSameTime * times.rbegin()->first);
    return next == times.end() ? std::nullopt : std::optional(standIn.motion.at(next->second));
}

Expected<Schematic> schematicOf(const Slide& slide, const Run& run) {
    if (const Failure failure = checkSuitsSchematic(slide, run))
        return *failure;
    const Expected<Run> standIn = solve(standInFor(run.scenario, slide.unknowns()));
    if (!standIn)
        return standIn.problem();
    const Annotations& annotations = *slide.part<Annotations>();
    const double end = run.motion.derivedPart().duration;
    std::set<double> times;
    const double apex = std::clamp(stateAt({MotionPlace::Kind::Highest}, run).value_or(State{}).t, 0.0, end);
    const auto has = [&](Annotation::Kind kind) { return annotations.find(kind) >= 0; };
    double lastMarked = annotations.wholePath || has(Annotation::Kind::Range) ? end
                        : has(Annotation::Kind::MaximumHeight)                ? apex
                                                                              : 0;
    for (const Annotation& item : annotations.items) {
        const std::optional<State> state = stateAt(item.place, run);
        if (!state || state->t > end * (1 + kSameTime))
            continue;
        times.insert(state->t);
        lastMarked = std::max(lastMarked, item.kind == Annotation::Kind::Point ? state->t : 0);
    }
    Schematic schematic{*standIn, evenlySpaced(times, run, *standIn)};
    const std::optional<Obstacle> real = obstacleOn(slide, run.scenario);
    if (!real)
        return schematic;

    const Motion& drawn = standIn->motion;
    const double reach = drawn.at(drawn.duration).position.x;
    const double ahead = real->foot.x - run.scenario.start().x;
    std::optional<State> passing = firstStateAt(run, real->foot.x);
    if (passing && passing->t > end * (1 + kSameTime))
        passing.reset();
    if (ahead * reach <= 0) {
        schematic.obstacle = obstacleAt(ahead == 0 ? 0 : std::copysign(10.0, ahead), 7, *real, standIn->scenario);
    } else if (lastMarked < (passing ? passing->t : end) - kSameTime * end) {
        // Whether the ball clears a wall or hits a target is usually the question, so the path stops short of either.
        // One that is out of reach is drawn like one that the ball reaches while falling.
        const double arrival = passing ? passing->t : std::midpoint(std::max(lastMarked, apex), end);
        times.insert(arrival);
        schematic.times = evenlySpaced(times, run, *standIn);
        const State beyond = *schematic.stateFor(arrival);
        schematic.pathEnd = std::lerp(schematic.stateFor(lastMarked)->t, beyond.t, 0.72);
        schematic.obstacle = obstacleOnPath(beyond, real->isWall ? 1 : 0, *real, standIn->scenario);
    } else if (passing) {
        times.insert(passing->t);
        schematic.times = evenlySpaced(times, run, *standIn);
        schematic.obstacle = obstacleOnPath(*schematic.stateFor(passing->t), passing->position.y - real->top.y, *real,
                                            standIn->scenario);
    } else {
        schematic.obstacle = obstacleAt(1.2 * reach, 7, *real, standIn->scenario);
    }
    return schematic;
}

} // namespace arcwise
