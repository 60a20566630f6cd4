// Searching along a motion.
#pragma once

#include "kinematics/motion.h"

namespace arcwise {

/// Even steps up to `end`, with the events and both sides of each break among them.
std::vector<double> searchTimes(const Motion& motion, double end, int pieces, int perCycle);
/// The state at which the path comes nearest to a point.
State closestApproach(const Motion& motion, Vec3 point);

} // namespace arcwise
