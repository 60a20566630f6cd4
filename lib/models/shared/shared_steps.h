// Steps and pictures that the derivations of several models have in common.
#pragma once

#include "formula/reasons.h"
#include "formula/tidy.h"
#include "models/shared/common.h"

namespace arcwise {

/// √(a² + b²), or the size of the one that is not a plain zero.
Expr hypotenuse(const Expr& a, const Expr& b);
/// The size of a symbol, with bars only if it is negative.
Expr sizeOf(const Expr& expr);

/// Adds one small step from the start, worked by hand, to the full algebra of a path that has no formula.
void addNumericalStep(Working& w);

/// The area under a velocity's chart from the start to the cursor, as a rectangle on its first value and what lies
/// between that and the curve.
StepPicture areaPicture(const Run& run, Role velocity, const Caption& rectangle, const Caption& rest = {});
/// A labelled dot at the time t on a channel's chart.
StepPicture momentPicture(const Run& run, Role channel, double t, const Caption& caption);
Mark labelledDot(Vec3 place, Hue hue, const Caption& caption);
Mark dashedLine(const Points& points, Hue hue, const Caption& caption = {});
/// "R = 40.8 m", from a symbol with a fixed value.
Caption captionOf(const Expr& symbol);

} // namespace arcwise
