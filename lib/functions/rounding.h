// Evaluates a formula together with a bound on its rounding error, to tell a true zero from noise.
#pragma once

#include "formula/expr.h"

namespace arcwise::graphs {

struct Rounded {
    double value = 0;
    double error = 0;

    bool mayBeZero() const { return std::abs(value) <= error; }
};

/// Every symbol in the formula takes the value `x`.
Rounded roundedValueAt(const Expr& formula, Rounded x);

} // namespace arcwise::graphs
