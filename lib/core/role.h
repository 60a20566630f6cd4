// The parts that quantities play, by which everything outside a model finds them.
#pragma once

namespace arcwise {

enum class Role {
    None,
    // Parameters. A thrown model needs the first two; each of the others reads 0 where it is missing.
    LaunchSpeed,
    LaunchAngle, ///< In degrees from +x, and the same after a whole turn
    StartX,
    StartY,
    Gravity,
    GroundLevel, ///< The height of the ground under the start
    GroundSlope,
    CarrierVx, ///< The launcher's own velocity
    CarrierVy,
    Wind,
    Duration, ///< How long a motion with no end of its own is followed
    Mass,
    // Fitted quantities
    DragConstant, ///< Zero for no drag
    // Results
    FlightTime,
    Range, ///< Signed, from the start
    SlopeRange,
    ApexX,
    // Channels
    Time,
    X,
    Y,
    Z,
    Radius,
    VelocityX,
    VelocityY,
    Speed,
    AccelerationX,
    AccelerationY,
    // Later ones, at the end so that the others keep their numbers
    Ground, ///< A choice: 0 for a ground, 1 for none
    StartVelocityX,
    StartVelocityY,
    Direction, ///< The channel of the velocity's angle
    Restitution,
    Bounces,
    Spin,
    ClosestDistance, ///< The result of `Motion::meeting`
};

} // namespace arcwise
