// A student's calculator. It reads a formula as it is printed, digit by digit, and knows nothing of the tree behind it.
#pragma once

#include "formula/notation.h"

namespace arcwise {

/// Degrees are turned into radians, and other units are ignored. `t` is the only letter that it knows, beside π.
/// None if there is another.
std::optional<Value> keyIn(const Notation& printed, std::optional<double> t = {});

} // namespace arcwise
