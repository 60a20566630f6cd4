// The standard, vertex and factored forms of a quadratic, derived as in a mathematics class.
#pragma once

#include "models/shared/shared_steps.h"

namespace arcwise::thrown {

/// y = a·u² + b·u + c, where u is the time or the horizontal distance.
struct Quadratic {
    Expr y;
    Expr variable;
    Expr a;
    /// b and c are a plain 0 where their value is zero.
    Expr b;
    Expr c;
    /// The key of the derivation line that states the standard form.
    QString key;
    /// The x on the stage at which the variable is zero. Empty for a quadratic in t, whose marks go on the chart.
    std::optional<double> origin;
};

/// Adds the steps for completing the square, the discriminant, and the roots with the factored form.
void deriveForms(Working& w, const Quadratic& quadratic);

} // namespace arcwise::thrown
