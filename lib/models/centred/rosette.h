// The path under a pull of constant size.
#pragma once

#include "kinematics/motion.h"

namespace arcwise {

/// Motion under an acceleration of constant size towards the origin. One radial period is integrated, and later ones
/// are rotated copies of it, so errors do not accumulate.
struct Rosette {
    Path path;
    double innerRadius = 0;
    double outerRadius = 0;
    /// The radial period: the time from one farthest point to the next.
    double period = kInfinity;
    /// The time from the nearest passage of a farthest point to the start, between −period/2 and period/2.
    double phase = 0;
    double pull = 0;

    /// The time to fall from the outer radius to this one.
    double fallTime(double radius) const;
};

/// `pull` is the size of the acceleration, and must be positive. Empty if the integration fails.
std::optional<Rosette> followRosette(double pull, Vec3 position, Vec3 velocity);
/// Extends `path` by repeating its part from `start` to `start + period`, rotated about the origin each time.
Path repeatedTurning(const Path& path, double start, double period);

} // namespace arcwise
