// A value that is typed as a calculation: 5√2, 1/60, atan(3/4).
#pragma once

#include "formula/expr.h"

namespace arcwise {

/// What a number with no unit is taken to be, in an angle.
enum class BareAngle {
    Degrees,
    Radians,
    ByContext, ///< Radians beside a multiple of π, and otherwise degrees
};

/// The formula with each bare angle of a sine, cosine or tangent marked as degrees, as a calculator takes it.
Expr withDegreesMarked(const Expr& formula);
/// The same for a formula that is itself an angle, term by term. Its value is then in radians.
Expr asAngle(const Expr& formula, BareAngle bare = BareAngle::ByContext);

/// The 30 of sin 30, which a formula takes in radians.
std::optional<double> likelyDegreesIn(const Expr& formula);

} // namespace arcwise
