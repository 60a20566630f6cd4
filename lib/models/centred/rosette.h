// The path under a pull of constant size.
#pragma once

#include "kinematics/motion.h"

namespace arcwise {

/// Motion under an acceleration of constant size towards the origin.
/// One swing in and out is integrated; every later one is that swing turned, so nothing drifts.
struct Rosette {
    Path path;
    double innerRadius = 0;
    double outerRadius = 0;
    /// From one farthest point to the next.
    double period = kInfinity;
    /// The time since the latest farthest point, at the start; within half a period either way.
    double phase = 0;
    double pull = 0;

    /// The time to fall from the outer radius to this one.
    double fallTime(double radius) const;
};

/// `pull` is above zero. None if the swing cannot be followed.
std::optional<Rosette> followRosette(double pull, Vec3 position, Vec3 velocity);
/// `path` from `start` on repeats every `period`, turned about the origin.
Path repeatedTurning(const Path& path, double start, double period);

} // namespace arcwise
