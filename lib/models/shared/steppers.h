// The fixed-step methods of games, as shortcuts beside the exact motion.
#pragma once

#include "models/shared/common.h"

namespace arcwise {

using AccelerationLaw = std::function<Vec3(const State&, const Values&)>;

/// Euler, semi-implicit Euler and RK4 with a fixed step, for a model with this law.
std::vector<Shortcut> stepperShortcuts(const AccelerationLaw& law);

Parameter timeStepOption();
/// Follows `advance` in fixed steps beside the exact motion, and measures the distance between them.
Ghost followInSteps(const Run& run, double step, const std::function<State(const State&)>& advance);

} // namespace arcwise
