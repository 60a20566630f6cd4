#include "models/centred/rosette.h"

#include "kinematics/flow.h"
#include "numerics/roots.h"

#include <boost/math/special_functions/ellint_1.hpp>
#include <boost/math/special_functions/ellint_2.hpp>

#include <memory>

namespace arcwise {
namespace {

/// The r₃ in r²ṙ² = 2a(r − r₁)(r₂ − r)(r + r₃), where r₁ and r₂ are the turning radii.
double thirdRoot(const Rosette& rosette) {
    return rosette.innerRadius * rosette.outerRadius / (rosette.innerRadius + rosette.outerRadius);
}

/// The time from the outer radius to r = r₂ − (r₂ − r₁)·sin²(angle).
double timeToAngle(const Rosette& rosette, double angle) {
    const double third = thirdRoot(rosette);
    const double sum = rosette.outerRadius + third;
    const double modulus = std::sqrt((rosette.outerRadius - rosette.innerRadius) / sum);
    if (!(modulus < 1) || std::isnan(angle))
        return std::sqrt(2 * sum / rosette.pull) * std::sin(angle);
    return std::sqrt(2 / (rosette.pull * sum)) *
           (sum * boost::math::ellint_2(modulus, angle) - third * boost::math::ellint_1(modulus, angle));
}

void findTurningRadii(Rosette& rosette, Vec3 position, Vec3 velocity) {
    const double radius = length(position);
    const double momentum = std::abs(cross(position, velocity).z);
    const double reach = radius + dot(velocity, velocity) / (2 * rosette.pull);
    rosette.outerRadius = reach;
    if (momentum == 0)
        return;
    // r²ṙ², expanded about the starting radius so that a nearly circular path loses no digits.
    const double outward = dot(position, velocity) / radius;
    const auto radialTerm = [&](double r) {
        return squared(r * outward) +
               (r - radius) * (squared(momentum / radius) * (r + radius) - 2 * rosette.pull * r * r);
    };
    const double circular = std::cbrt(momentum * momentum / rosette.pull);
    rosette.innerRadius = rosette.outerRadius = radius;
    const double between = radialTerm(circular) > radialTerm(radius) ? circular : radius;
    if (!(radialTerm(between) > 0))
        return;
    // Under a weak pull, the tangential motion at the far end is lost in the rounding of `radialTerm`, which then
    // brackets no root. There, iterating r = reach − L²/2ar² gains more than two digits each time.
    const auto shortfall = [&](double r) { return squared(momentum / r) / (2 * rosette.pull); };
    if (shortfall(reach) < 1e-3 * reach) {
        rosette.outerRadius = reach;
        for (int round = 0; round < 8; ++round)
            rosette.outerRadius = reach - shortfall(rosette.outerRadius);
    } else {
        rosette.outerRadius = rootBetween(radialTerm, between, reach);
    }
    // The other two roots have a known sum and product.
    const double product = squared(momentum) / (2 * rosette.pull * rosette.outerRadius);
    const double sum = product / rosette.outerRadius;
    rosette.innerRadius = std::min(radius, (sum + std::sqrt(sum * sum + 4 * product)) / 2);
}

/// The motion on a line through the centre: parabolas in t, joined at each crossing.
Path straightSwing(const Rosette& rosette, Vec3 direction, double radius) {
    const double pull = rosette.pull;
    const double outward = -rosette.phase * pull;
    const double fastest = pull * rosette.period / 2;
    // Each piece is timed from its own start, since a period can be far longer than the requested duration.
    const double firstCrossing = outward >= 0 ? (outward + fastest) / pull : 2 * radius / (fastest - outward);
    return [=, period = rosette.period](double t) {
        if (t <= firstCrossing)
            return State{t, direction * (radius + (outward - pull * t / 2) * t), direction * (outward - pull * t),
                         direction * -pull};
        const double swings = std::floor((t - firstCrossing) / period);
        const double since = t - firstCrossing - swings * period;
        const Vec3 side = std::fmod(swings, 2) == 0 ? -direction : direction;
        return State{t, side * ((fastest - pull * since / 2) * since), side * (fastest - pull * since), side * -pull};
    };
}

} // namespace

double Rosette::fallTime(double radius) const {
    return timeToAngle(
        *this, std::asin(std::sqrt(std::clamp((outerRadius - radius) / (outerRadius - innerRadius), 0.0, 1.0))));
}

std::optional<Rosette> followRosette(double pull, Vec3 position, Vec3 velocity) {
    Rosette rosette{.path = {}, .pull = pull};
    if (position == Vec3{} && velocity == Vec3{})
        return Rosette{[](double t) { return State{t}; }};
    findTurningRadii(rosette, position, velocity);
    const double radius = length(position);
    const bool straight = rosette.innerRadius <= 1e-13 * radius;
    if (straight) {
        const Vec3 direction = normalized(radius > 0 ? position : velocity);
        rosette.period = 2 * std::sqrt(2 * rosette.outerRadius / pull);
        rosette.phase = -dot(velocity, direction) / pull;
        rosette.path = straightSwing(rosette, direction, radius);
        return rosette;
    }
    rosette.period = 2 * timeToAngle(rosette, kPi / 2);
    const double sine = -2 * dot(position, velocity) / std::sqrt(2 * pull * (radius + thirdRoot(rosette)));
    rosette.phase = timeToAngle(rosette, std::atan2(sine, 2 * radius - rosette.innerRadius - rosette.outerRadius) / 2);
    const auto acceleration = [pull](Vec3 at, Vec3) { return normalized(at) * -pull; };
    const auto flow = std::make_shared<Flow<decltype(acceleration)>>(
        acceleration, State{0, position, velocity}, rosette.period / 10, 3e-14,
        [&](const State& state) { return state.t >= rosette.period; });
    if (!flow->finished())
        return {};
    rosette.path = repeatedTurning([flow](double t) { return flow->at(t); }, 0, rosette.period);
    return rosette;
}

Path repeatedTurning(const Path& path, double start, double period) {
    const State first = path(start);
    const State last = path(start + period);
    // Both position and velocity give the rotation. Weight each by its size, since either may be nearly zero.
    const auto turnOf = [](Vec3 from, Vec3 to) { return Vec3{dot(from, to), cross(from, to).z}; };
    const Vec3 turn =
        turnOf(first.position, last.position) + turnOf(first.velocity, last.velocity) * squared(period / 4);
    return [=, angle = std::atan2(turn.y, turn.x)](double t) {
        const double laps = std::max(0.0, std::floor((t - start) / period));
        const State state = path(std::clamp(t - laps * period, 0.0, start + period));
        const Vec3 by{std::cos(laps * angle), std::sin(laps * angle)};
        return State{t, turned(state.position, by), turned(state.velocity, by), turned(state.acceleration, by)};
    };
}

} // namespace arcwise
