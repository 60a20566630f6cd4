// Symbolic differentiation, which tells each rule that it uses.
#pragma once

#include "formula/expr.h"

namespace arcwise {

enum class Rule { Power, Product, Quotient, Chain };

struct Differentiator {
    /// The derivative of a symbol that varies.
    std::function<Expr(const Expr& symbol)> rateOf;
    /// Told each part that needs a rule, the innermost first. Sums and constant multiples need none.
    std::function<void(const Expr& part, const Expr& derivative, Rule rule)> onRule = {};

    /// Tidy, and with the numbers of each product multiplied together.
    Expr operator()(const Expr& formula) const;
};

/// Counts no further than `most`.
int nodeCount(const Expr& formula, int most);

} // namespace arcwise
