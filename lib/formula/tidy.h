// Rewritings of a formula's tree that keep its value.
#pragma once

#include "formula/expr.h"

namespace arcwise {

/// Without zero terms, factors of one and doubled signs. It goes by the numbers written, never by a symbol's value.
Expr tidy(const Expr& expr);
/// Whether the two are written alike, marks apart.
bool isWrittenAlike(const Expr& a, const Expr& b);
/// `now`, with the parts marked that are not in `before`.
Expr markChanges(const Expr& now, const Expr& before);

inline bool isZero(const Expr& expr) {
    return expr->op == Op::Number && expr.number() == 0;
}
bool contains(const Expr& expr, Op op);
void forEachSymbol(const Expr& expr, const std::function<void(const Expr&)>& visit);

} // namespace arcwise
