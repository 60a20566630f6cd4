#include "analysis/curve.h"

#include "analysis/sampling.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"

namespace arcwise {

std::vector<Points> piecesOf(const Run& curve) {
    const Scenario& scenario = curve.scenario;
    if (givesYOfX(curve.model())) {
        Interval across;
        across.include(scenario.value(Role::StartX));
        across.include(scenario.value(Role::StartX) +
                       scenario.value(Role::StartVelocityX) * scenario.value(Role::Duration));
        return graphOver(scenario, across);
    }
    std::vector<Points> pieces(curve.motion.duration > 0 ? 1 : 0);
    for (Points& piece : pieces)
        for (const State& state : sampleMotion(curve.motion))
            piece.push_back(state.position);
    return pieces;
}

std::optional<double> widestGap(const std::vector<State>& path, const std::vector<Points>& curve) {
    if (curve.empty())
        return {};
    double widest = 0;
    for (size_t i = 0; i < path.size(); i += 1 + path.size() / 100) {
        double nearest = kInfinity;
        for (const Points& piece : curve)
            for (size_t j = 1; j < piece.size() && nearest > widest; ++j)
                nearest = std::min(nearest, distanceToSegment(path[i].position, piece[j - 1], piece[j]));
        widest = std::max(widest, nearest);
    }
    return widest;
}

std::optional<Scenario> launchAlong(const Run& curve, double gravity) {
    const State first = curve.motion.at(0);
    const Vec3 velocity = first.velocity;
    if (curve.model().spatial || velocity.x == 0 || !(curve.motion.duration > 0) || !(gravity > 0))
        return {};
    // y = height + slope·u + bend·u², where u is measured from the start.
    const double bend = cross(velocity, first.acceleration).z / (2 * std::pow(velocity.x, 3));
    double slope = velocity.y / velocity.x;
    Vec3 start = first.position;
    for (int i = 1; i <= 17; ++i) {
        const Vec3 offset = curve.motion.at(curve.motion.duration * i / 17).position - start;
        if (!(bend < 0) || std::abs(offset.y - (slope + bend * offset.x) * offset.x) > 1e-8 * length(offset))
            return {};
    }
    const double way = std::copysign(1.0, velocity.x);
    const double discriminant = squared(slope) - 4 * bend * start.y;
    if (start.y < 0 && discriminant > 0 && slope * way > 0) {
        const double atGround = way * std::sqrt(discriminant);
        start = {start.x + (atGround - slope) / (2 * bend), 0};
        slope = atGround;
    }
    const auto clean = [](double value) { return roundedToFigures(value, 13); };
    const Scenario launch = defaultScenario(models().front())
                                .with(Role::Gravity, gravity)
                                .with(Role::StartX, clean(start.x))
                                .with(Role::StartY, clean(start.y))
                                .with(Role::LaunchSpeed, clean(std::sqrt(gravity * (1 + squared(slope)) / (-2 * bend))))
                                .with(Role::LaunchAngle, clean(atan2Degrees(way * slope, way)))
                                .with(Role::Ground, start.y > 0 || (start.y == 0 && way * slope > 0) ? 0 : 1);
    return solve(launch) ? std::optional(launch) : std::nullopt;
}

} // namespace arcwise
