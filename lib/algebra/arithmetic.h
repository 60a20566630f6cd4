// Decides whether the angles in a typed calculation, such as 20 sin 30 or atan(3/4), are degrees or radians.
#pragma once

#include "formula/expr.h"

namespace arcwise {

/// How a number with no unit is interpreted in an angle.
enum class BareAngle {
    Degrees,
    Radians,
    ByContext, ///< Radians beside a multiple of π, and otherwise degrees
};

/// Marks each unitless argument of sin, cos or tan as degrees, as a calculator would take it.
Expr withDegreesMarked(const Expr& formula);
/// The same for a formula that is itself an angle, term by term. Its value is then in radians.
Expr asAngle(const Expr& formula, BareAngle bare = BareAngle::ByContext);

/// Finds an angle that was probably meant as degrees but would be read as radians, such as the 30 in sin 30.
std::optional<double> likelyDegreesIn(const Expr& formula);

} // namespace arcwise
