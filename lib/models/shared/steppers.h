// The fixed-step integrators that games use, shown as shortcuts beside the exact motion.
#pragma once

#include "models/shared/common.h"

namespace arcwise {

using AccelerationLaw = std::function<Vec3(const State&, const Values&)>;

/// Euler, semi-implicit Euler and RK4 with a fixed step, for a model with this acceleration.
std::vector<Shortcut> stepperShortcuts(const AccelerationLaw& law);

Parameter timeStepOption();
/// Applies `advance` in fixed steps, and measures the position error against the exact motion.
Ghost followInSteps(const Run& run, double step, const std::function<State(const State&)>& advance);

} // namespace arcwise
