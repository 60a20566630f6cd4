// Axis limits that do not reveal a hidden answer.
#pragma once

#include "base/geometry.h"

#include <array>
#include <span>

namespace arcwise {

inline constexpr std::array kCoarseSteps{1.0, 2.0, 3.0, 5.0};
/// Round limits well beyond the values, so that the values cannot be estimated from them.
Interval coarse(Interval values, bool symmetric, std::span<const double> steps = kCoarseSteps);

} // namespace arcwise
