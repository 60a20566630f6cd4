// Simplifying, comparing and searching expression trees.
#pragma once

#include "formula/expr.h"

namespace arcwise {

/// Removes zero terms, factors of one and double signs. It looks only at literal numbers, never at a symbol's value.
Expr tidy(const Expr& expr);
/// Whether the two have the same written form, ignoring Marked and Struck nodes.
bool isWrittenAlike(const Expr& a, const Expr& b);
/// `now`, with the parts marked that are not in `before`.
Expr markChanges(const Expr& now, const Expr& before);

inline bool isZero(const Expr& expr) {
    return expr->op == Op::Number && expr.number() == 0;
}
bool contains(const Expr& expr, Op op);
/// Symbols are matched by their ids.
bool mentions(const Expr& expr, const Expr& variable);
Expr replaced(const Expr& expr, const Expr& variable, const Expr& replacement);
void forEachSymbol(const Expr& expr, const std::function<void(const Expr&)>& visit);

} // namespace arcwise
