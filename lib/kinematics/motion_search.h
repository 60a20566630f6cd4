// Searching along a motion.
#pragma once

#include "kinematics/motion.h"

namespace arcwise {

/// Evenly spaced times up to `end`, plus the events and the times on both sides of each velocity jump.
std::vector<double> searchTimes(const Motion& motion, double end, int pieces, int perCycle);
/// The state at which the path comes nearest to a point.
State closestApproach(const Motion& motion, Vec3 point);

} // namespace arcwise
