// A value that is typed as a sum: 5√2, 1/60 s, atan(3/4).
#pragma once

#include "core/format.h"
#include "core/problem.h"
#include "formula/expr.h"

namespace arcwise {

/// In SI and degrees. An angle that holds π or an inverse trigonometric function is in radians, and any other in
/// degrees.
Expected<double> workOut(const QString& text, Unit unit, const std::optional<Format>& format);

/// The 30 of sin 30, which a formula takes in radians.
std::optional<double> likelyDegreesIn(const Expr& formula);

} // namespace arcwise
