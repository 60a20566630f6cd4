// The three forms of a quadratic, as a mathematics class meets them.
#pragma once

#include "models/shared/shared_steps.h"

namespace arcwise::thrown {

/// y = a·u² + b·u + c, where u is the time or the distance across.
struct Quadratic {
    Expr y;
    Expr variable;
    Expr a;
    /// Each a plain 0 where it is zero.
    Expr b;
    Expr c;
    /// The key of the line that has its standard form.
    QString key;
    /// Where the variable is zero on the stage. None for a quadratic in t, whose marks go on the chart.
    std::optional<double> origin;
};

/// Extra steps: completing the square, the discriminant, and the roots with the factored form.
void deriveForms(Working& w, const Quadratic& quadratic);

} // namespace arcwise::thrown
