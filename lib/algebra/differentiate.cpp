#include "algebra/differentiate.h"

#include "formula/tidy.h"

#include <numeric>

namespace arcwise {

namespace {

/// A product split into a numeric fraction and the powers of its other factors.
struct Factors {
    double numerator = 1;
    double denominator = 1;
    std::vector<std::pair<Expr, int>> powers = {};

    void take(const Expr& expr) {
        const auto isNumber = [&](size_t i) { return expr->operands[i]->op == Op::Number; };
        if (expr->op == Op::Number) {
            numerator *= expr.number();
        } else if (expr->op == Op::Negate || expr->op == Op::Multiply) {
            numerator = expr->op == Op::Negate ? -numerator : numerator;
            for (const Expr& operand : expr->operands)
                take(operand);
        } else if (expr->op == Op::Divide && isNumber(1) && expr->operands[1].number() != 0) {
            take(expr->operands[0]);
            denominator *= expr->operands[1].number();
        } else {
            const auto same =
                std::ranges::find_if(powers, [&](const auto& each) { return isWrittenAlike(each.first, expr); });
            if (same == powers.end())
                powers.emplace_back(expr, 1);
            else
                ++same->second;
        }
    }

    Expr product() {
        if (const auto isWhole = [](double x) { return std::abs(x) < 1e9 && x == std::round(x); };
            isWhole(numerator) && isWhole(denominator) && numerator != 0) {
            const auto common = static_cast<double>(std::gcd(std::lround(numerator), std::lround(denominator)));
            numerator /= common;
            denominator /= common;
        }
        // Constants first, then variables, then functions of variables: 2ωt cos ωt.
        std::ranges::stable_sort(powers, {}, [](const auto& each) {
            return (each.first->varies ? 2 : 0) + (each.first->op == Op::Function ? 1 : 0);
        });
        Expr all = Expr(numerator) / denominator;
        for (const auto& [factor, count] : powers)
            all = all * (count == 1 ? factor : power(factor, count));
        return tidy(all);
    }
};

Expr multiplied(const Expr& a, const Expr& b) {
    Factors factors;
    factors.take(a * b);
    return factors.product();
}

Expr exponentMinusOne(const Expr& exponent) {
    if (exponent->op == Op::Divide && exponent->operands[0]->op == Op::Number &&
        exponent->operands[1]->op == Op::Number)
        return tidy(Expr(exponent->operands[0].number() - exponent->operands[1].number()) / exponent->operands[1]);
    return tidy(contains(exponent, Op::Symbol) ? exponent - 1 : Expr(exponent.number() - 1));
}

/// The derivative of f(u), where `inner` is the derivative of u.
Expr differentiateFunction(const Expr& whole, const Expr& inner) {
    const Expr& u = whole->operands[0];
    switch (whole->function) {
    case Function::Sin:
        return multiplied(inner, cosine(u));
    case Function::Cos:
        return multiplied(inner, -sine(u));
    case Function::Tan:
        return inner / square(cosine(u));
    case Function::Asin:
        return inner / root(1 - square(u));
    case Function::Acos:
        return -(inner / root(1 - square(u)));
    case Function::Exp:
        return multiplied(inner, whole);
    case Function::Ln:
        return inner / u;
    case Function::Log:
        return inner / (u * call(Function::Ln, {10}));
    case Function::Sinh:
        return multiplied(inner, call(Function::Cosh, {u}));
    case Function::Cosh:
        return multiplied(inner, call(Function::Sinh, {u}));
    case Function::Tanh:
        return inner / square(call(Function::Cosh, {u}));
    default:
        return inner / (1 + square(u));
    }
}

Expr differentiatePower(const Expr& whole, const Expr& baseRate, const Expr& exponentRate) {
    const Expr& base = whole->operands[0];
    const Expr& exponent = whole->operands[1];
    if (exponent->varies)
        return multiplied(
            tidy(multiplied(exponentRate, call(Function::Ln, {base})) + multiplied(exponent, baseRate) / base), whole);
    const Expr lower = exponentMinusOne(exponent);
    const bool isFirstPower = lower->op == Op::Number && lower.number() == 1;
    return multiplied(exponent * baseRate, isFirstPower ? base : isZero(lower) ? Expr(1) : power(base, lower));
}

} // namespace

Expr Differentiator::operator()(const Expr& formula) const {
    if (!formula->varies)
        return 0;
    if (formula->op == Op::Symbol)
        return rateOf(formula);
    const Expr& a = formula->operands[0];
    const Expr& b = formula->operands.back();
    const Expr da = (*this)(a);
    const Expr db = formula->operands.size() > 1 ? (*this)(b) : da;
    const auto report = [&](Rule rule, const Expr& untidy) {
        Expr derivative = tidy(untidy);
        if (onRule)
            onRule(formula, derivative, rule);
        return derivative;
    };
    switch (formula->op) {
    case Op::Negate:
        return tidy(-da);
    case Op::Multiply: {
        const Expr sum = multiplied(da, b) + multiplied(a, db);
        return a->varies && b->varies ? report(Rule::Product, sum) : tidy(sum);
    }
    case Op::Divide:
        if (b->varies)
            return report(Rule::Quotient, (multiplied(da, b) - multiplied(a, db)) / square(b));
        return b->op == Op::Number ? multiplied(da / b, 1) : tidy(da / b);
    case Op::Power:
        return report(b->varies ? Rule::Chain : Rule::Power, differentiatePower(formula, da, db));
    case Op::Root:
        return report(Rule::Power, da / (2 * formula));
    case Op::Magnitude:
        return report(Rule::Chain, multiplied(da, a) / formula);
    case Op::Function:
        return report(Rule::Chain, differentiateFunction(formula, da));
    default:
        return tidy(formula.with({da, db}));
    }
}

int nodeCount(const Expr& formula, int most) {
    int count = 1;
    for (const Expr& operand : formula->operands)
        if (count < most)
            count += nodeCount(operand, most - count);
    return count;
}

} // namespace arcwise
