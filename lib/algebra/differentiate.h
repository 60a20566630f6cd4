// Symbolic differentiation that reports each rule it applies.
#pragma once

#include "formula/expr.h"

namespace arcwise {

enum class Rule { Power, Product, Quotient, Chain };

struct Differentiator {
    /// The derivative of a symbol that varies.
    std::function<Expr(const Expr& symbol)> rateOf;
    /// Called for each subexpression that needs a rule, innermost first. Sums and constant multiples need none.
    std::function<void(const Expr& part, const Expr& derivative, Rule rule)> onRule = {};

    /// The derivative, tidied and with the numeric factors of each product multiplied together.
    Expr operator()(const Expr& formula) const;
};

/// The number of nodes in the tree. Counting stops at `most`.
int nodeCount(const Expr& formula, int most);

} // namespace arcwise
