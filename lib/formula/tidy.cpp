#include "formula/tidy.h"

#include <algorithm>

namespace arcwise {

namespace {

bool isNumber(const Expr& expr) {
    return (expr->op == Op::Number || expr->op == Op::Numeral) && expr->value.size == 1;
}

bool isLiteral(const Expr& expr, double number) {
    return isNumber(expr) && expr.number() == number && expr->form != NumeralForm::Kept &&
           (number == 0 || expr->quantity.unit != Unit::Degree);
}

bool isNegation(const Expr& expr) {
    return expr->op == Op::Negate;
}

Expr negated(const Expr& expr) {
    return isLiteral(expr, 0) ? Expr(0) : isNegation(expr) ? expr->operands[0] : -expr;
}

/// Moves the sign of a product's or quotient's operand to the front.
std::optional<Expr> withSignInFront(const Expr& expr) {
    const Expr& a = expr->operands[0];
    const Expr& b = expr->operands[1];
    if (isNegation(a))
        return negated(tidy(expr.with({a->operands[0], b})));
    if (isNegation(b))
        return negated(tidy(expr.with({a, b->operands[0]})));
    return {};
}

/// Applies one simplification rule to a node whose operands are already tidy. Empty if no rule applies.
std::optional<Expr> simplifyNode(const Expr& expr) {
    const Expr& a = expr->operands[0];
    const Expr& b = expr->operands.back();
    switch (expr->op) {
    case Op::Add:
        if (isLiteral(a, 0) || isLiteral(b, 0))
            return isLiteral(a, 0) ? b : a;
        return isNegation(b) ? std::optional(a - b->operands[0]) : std::nullopt;
    case Op::Subtract:
        if (isLiteral(a, 0) || isLiteral(b, 0))
            return isLiteral(b, 0) ? a : negated(b);
        return isNegation(b) ? std::optional(a + b->operands[0]) : std::nullopt;
    case Op::PlusMinus:
        return isLiteral(b, 0) ? std::optional(a) : std::nullopt;
    case Op::Negate:
        return isLiteral(a, 0) || isNegation(a) ? std::optional(negated(a)) : std::nullopt;
    case Op::Multiply:
        // Zero times a vector is a vector, so it cannot become the number 0.
        if (isLiteral(a, 0) || isLiteral(b, 0))
            return expr.evaluate().size == 1 ? std::optional(Expr(0)) : std::nullopt;
        if (isLiteral(a, 1) || isLiteral(b, 1))
            return isLiteral(a, 1) ? b : a;
        return withSignInFront(expr);
    case Op::Divide:
        if (isLiteral(a, 0) || isLiteral(b, 1))
            return a;
        return withSignInFront(expr);
    case Op::Power:
        if (isNegation(a) && isLiteral(b, 2))
            return tidy(square(a->operands[0]));
        return isLiteral(a, 0) || isLiteral(a, 1) ? std::optional(a) : std::nullopt;
    case Op::Magnitude:
        if (isNegation(a))
            return tidy(magnitude(a->operands[0]));
        return isNumber(a) && a.number() >= 0 ? std::optional(a) : std::nullopt;
    case Op::Root:
    case Op::Struck:
        return isLiteral(a, 0) || isLiteral(a, 1) ? std::optional(a) : std::nullopt;
    case Op::Function: {
        // cos 0° becomes 1 and sin 180° becomes 0. sin(2 · 45°) stays, since it shows how the angle enters.
        if (expr->function > Function::Tan || !isNumber(isNegation(a) ? a->operands[0] : a))
            return {};
        const double value = expr.number();
        return value == 0 || (std::abs(value) == 1 && expr->function != Function::Tan) ? std::optional(tidy(value))
                                                                                       : std::nullopt;
    }
    default:
        return {};
    }
}

const Expr& unwrapped(const Expr& expr) {
    return expr->op == Op::Marked || expr->op == Op::Struck ? unwrapped(expr->operands[0]) : expr;
}

/// Applies `change` to each term of a sum, or to each factor of a product.
Expr mapItems(const Expr& expr, bool sum, const std::function<Expr(const Expr&)>& change) {
    const bool joins = sum ? expr->op == Op::Add || expr->op == Op::Subtract : expr->op == Op::Multiply;
    if (sum && isNegation(expr))
        return -change(expr->operands[0]);
    if (!joins)
        return change(expr);
    const Expr first = mapItems(expr->operands[0], sum, change);
    return expr.with(
        {first, expr->op == Op::Subtract ? change(expr->operands[1]) : mapItems(expr->operands[1], sum, change)});
}

std::vector<Expr> itemsOf(const Expr& expr, bool sum) {
    std::vector<Expr> items;
    mapItems(expr, sum, [&](const Expr& item) { return items.emplace_back(item); });
    return items;
}

Expr markItems(const Expr& now, const Expr& before, bool sum) {
    std::vector<Expr> removed = itemsOf(before, sum);
    std::vector<Expr> added;
    const std::vector<Expr> items = itemsOf(now, sum);
    for (const Expr& item : items) {
        const auto kept = std::ranges::find_if(removed, [&](const Expr& old) { return isWrittenAlike(item, old); });
        if (kept == removed.end())
            added.push_back(item);
        else
            removed.erase(kept);
    }
    if (added.size() == items.size())
        return marked(now);
    return mapItems(now, sum, [&](const Expr& item) {
        if (std::ranges::none_of(added, [&](const Expr& each) { return each.isSameNode(item); }))
            return item;
        return added.size() == 1 && removed.size() == 1 ? markChanges(item, removed[0]) : marked(item);
    });
}

} // namespace

Expr tidy(const Expr& expr) {
    if (expr->operands.empty())
        return (expr->op == Op::Number && expr.number() < 0) || isLiteral(expr, -1) ? -Expr(-expr.number()) : expr;
    std::vector<Expr> operands;
    operands.reserve(expr->operands.size());
    for (const Expr& operand : expr->operands)
        operands.push_back(tidy(operand));
    const Expr rebuilt = std::ranges::equal(operands, expr->operands, &Expr::isSameNode) ? expr : expr.with(operands);
    return simplifyNode(rebuilt).value_or(rebuilt);
}

bool isWrittenAlike(const Expr& first, const Expr& second) {
    const Expr& a = unwrapped(first);
    const Expr& b = unwrapped(second);
    if (a->op != b->op || a->function != b->function)
        return false;
    if (a->op == Op::Symbol)
        return a->quantity.symbol == b->quantity.symbol;
    return a->operands.empty() ? a->value.parts == b->value.parts
                               : std::ranges::equal(a->operands, b->operands, isWrittenAlike);
}

Expr markChanges(const Expr& now, const Expr& before) {
    if (isWrittenAlike(now, before))
        return now;
    if (now->op == Op::Add || now->op == Op::Subtract)
        return markItems(now, before, true);
    if (now->op == Op::Multiply)
        return markItems(now, before, false);
    if (now->operands.empty() || now->op != unwrapped(before)->op ||
        now->operands.size() != unwrapped(before)->operands.size())
        return marked(now);
    std::vector<Expr> operands;
    for (size_t i = 0; i < now->operands.size(); ++i)
        operands.push_back(markChanges(now->operands[i], unwrapped(before)->operands[i]));
    return std::ranges::all_of(operands, [](const Expr& operand) { return operand->op == Op::Marked; })
               ? marked(now)
               : now.with(operands);
}

bool mentions(const Expr& expr, const Expr& variable) {
    return expr->op == Op::Symbol
               ? expr->quantity.id == variable->quantity.id
               : std::ranges::any_of(expr->operands, [&](const Expr& operand) { return mentions(operand, variable); });
}

Expr replaced(const Expr& expr, const Expr& variable, const Expr& replacement) {
    if (!mentions(expr, variable))
        return expr;
    return expr->op == Op::Symbol
               ? replacement
               : expr.mapOperands([&](const Expr& operand) { return replaced(operand, variable, replacement); });
}

bool contains(const Expr& expr, Op op) {
    return expr->op == op ||
           std::ranges::any_of(expr->operands, [op](const Expr& operand) { return contains(operand, op); });
}

void forEachSymbol(const Expr& expr, const std::function<void(const Expr&)>& visit) {
    if (expr->op == Op::Symbol)
        visit(expr);
    for (const Expr& operand : expr->operands)
        forEachSymbol(operand, visit);
}

} // namespace arcwise
