// The mistakes that students often make with a throw.
#include "models/thrown/throw.h"

namespace arcwise::thrown {
namespace {

Scenario withSineForCosine(const Scenario& scenario) {
    return scenario.with(Role::LaunchAngle, std::remainder(90 - scenario.values[Angle], 360));
}

Scenario withDegreesAsRadians(const Scenario& scenario) {
    const double angle = scenario.values[Angle];
    return scenario.with(Role::LaunchAngle, atan2Degrees(std::abs(std::sin(angle)), std::abs(std::cos(angle))));
}

Scenario withoutHeight(const Scenario& scenario) {
    return scenario.with(Role::StartY, scenario.values[LandingHeight]);
}

std::optional<double> heightAboveLaunch(const AskedValue& asked) {
    const bool isHeight = asked.quantity.unit == Unit::Metre && asked.quantity.axis == Axis::Vertical;
    return isHeight ? std::optional(asked.truth - asked.run.values()[Height]) : std::nullopt;
}

bool rises(const Run& run) {
    return run.motion.at(0).velocity.y > 0;
}

std::optional<double> halfOfTheFlight(const AskedValue& asked) {
    const Role role = asked.quantity.role;
    return rises(asked.run) && (role == Role::FlightTime || role == Role::Range) ? std::optional(asked.truth / 2)
                                                                                 : std::nullopt;
}

std::optional<double> wholeFlightForHalf(const AskedValue& asked) {
    const Role role = asked.quantity.role;
    const bool atApex =
        asked.at ? asked.at->role == Role::VelocityY && asked.atValue == 0 && (role == Role::Time || role == Role::X)
                 : role == Role::ApexX || (role == Role::ApexTime && asked.truth < asked.run.motion.duration);
    return rises(asked.run) && atApex ? std::optional(2 * asked.truth) : std::nullopt;
}

} // namespace

std::vector<TypicalMistake> typicalMistakes() {
    using enum TypicalMistake::Kind;
    return {{SineForCosine, withSineForCosine},
            {Radians, withDegreesAsRadians},
            {HeightForgotten, withoutHeight, heightAboveLaunch},
            {HalfTheFlight, {}, halfOfTheFlight},
            {WholeFlight, {}, wholeFlightForHalf}};
}

} // namespace arcwise::thrown
