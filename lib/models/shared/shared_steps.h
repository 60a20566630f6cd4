// Steps and pictures that the derivations of several models have in common.
#pragma once

#include "formula/reasons.h"
#include "formula/tidy.h"
#include "models/shared/common.h"

namespace arcwise {

/// √(a² + b²), simplified to an absolute value where one of them is a plain zero.
Expr hypotenuse(const Expr& a, const Expr& b);
/// The absolute value of a symbol, written with bars only if it is negative.
Expr sizeOf(const Expr& expr);
/// The expression, or a plain zero (the literal 0, which `tidy` drops from formulas) if its value is zero.
Expr orPlainZero(const Expr& expr);
/// Defines `name` as the parameter `to` minus the parameter `from`. Returns it, or a plain zero.
Expr defineChange(Working& w, const QString& name, Unit unit, Hue hue, int from, int to);

/// For a path with no closed form: shows one Euler step in the full algebra, then the coordinates from the solver.
void addNumericalSolution(Working& w, const QStringList& coordinates = {"x", "y"});

/// Shades the area under a velocity's chart from the start to the cursor, in two parts: a rectangle as high as the
/// initial value, and the rest up to the curve.
StepPicture areaPicture(const Run& run, Role velocity, const Caption& rectangle, const Caption& rest = {});
/// A labelled dot at the time t on a channel's chart.
StepPicture momentPicture(const Run& run, Role channel, double t, const Caption& caption);
Mark labelledDot(Vec3 place, Hue hue, const Caption& caption);
Mark dashedLine(const Points& points, Hue hue, const Caption& caption = {});
/// A caption such as "R = 40.8 m", for a symbol with a constant value.
Caption captionOf(const Expr& symbol);

} // namespace arcwise
