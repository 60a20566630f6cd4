#include "functions/spelling.h"

#include "formula/tidy.h"

namespace arcwise::graphs {
namespace {

bool endsWithin(const Exact& value, double placesAsPower) {
    return value.isRational() && std::fmod(placesAsPower, value.denominator()) == 0;
}

std::optional<Exact> multipleOfPi(const Exact& value) {
    const std::optional<Exact> multiple =
        value.isExact() ? std::nullopt : Exact::fractionNear(value.value() / kPi, 1e-11);
    return multiple && multiple->denominator() <= 24 ? multiple : std::nullopt;
}

Expr over(const Expr& numerator, double denominator) {
    return denominator == 1 ? numerator : numerator / denominator;
}

Expr multipleOf(double count, const Expr& factor) {
    return count == 1 ? factor : count * factor;
}

} // namespace

bool hasDecimal(const Expr& formula) {
    return formula->op == Op::Number ? formula.number() != std::round(formula.number())
                                     : std::ranges::any_of(formula->operands, hasDecimal);
}

Expr rounded(double value, int figures) {
    return value < 0 ? -rounded(-value, figures)
                     : Expr({.op = Op::Numeral, .value = {{value}}, .figures = figures, .form = NumeralForm::Kept});
}

bool Spelling::isWrittenExactly(const Exact& value) const {
    return value.isExact()
               ? std::max({std::abs(value.whole()), std::abs(value.surds()), value.radicand(), value.denominator()}) <
                     1e10
               : multiplesOfPi && multipleOfPi(value);
}

Expr Spelling::number(const Exact& value) const {
    if (!isWrittenExactly(value))
        return rounded(value.value(), decimals && endsWithin(value, 1e9) ? 15 : 6);
    const bool isOneTerm = !value.isExact() || value.whole() == 0 || value.surds() == 0;
    if (value.sign() < 0 && isOneTerm)
        return -number(-value);
    if (const std::optional<Exact> multiple = multipleOfPi(value))
        return over(multipleOf(multiple->whole(), pi()), multiple->denominator());
    if (value.isRational())
        return decimals && endsWithin(value, 1e9) ? Expr(value.value()) : over(value.whole(), value.denominator());
    const Expr surd = multipleOf(std::abs(value.surds()), root(value.radicand()));
    const Expr whole = value.whole() < 0 ? -Expr(-value.whole()) : Expr(value.whole());
    return over(isOneTerm ? surd : value.surds() < 0 ? whole - surd : whole + surd, value.denominator());
}

bool Spelling::isBrief(const Exact& value) const {
    return !value.isExact()      ? isWrittenExactly(value)
           : value.isWhole()     ? std::abs(value.value()) < 1e9
           : !value.isRational() ? value.denominator() <= 20 && value.radicand() < 200 &&
                                       std::abs(value.whole()) < 1000 && std::abs(value.surds()) < 100
           : decimals ? endsWithin(value, 1e4) || value.denominator() <= 12
                      : value.denominator() < 100 && std::abs(value.whole()) < 1e4;
}

Expr Spelling::brief(const Exact& value) const {
    return isBrief(value) ? number(value) : rounded(value.value(), 4);
}

Expr Spelling::plus(const Expr& sum, const Exact& coefficient, const Expr& factor) const {
    if (coefficient.isZero())
        return sum;
    const bool isConstant = factor->op == Op::Number;
    const Exact size = abs(coefficient);
    if (isConstant && isZero(sum))
        return number(coefficient);
    const Expr term = isConstant ? number(size) : size == 1 ? factor : number(size) * factor;
    if (isZero(sum))
        return coefficient.sign() < 0 ? -term : term;
    return coefficient.sign() < 0 ? sum - term : sum + term;
}

Expr Spelling::polynomial(const Polynomial& p) const {
    Expr sum = 0;
    for (int exponent = p.degree(); exponent >= 0; --exponent)
        sum = plus(sum, p[exponent], exponent == 0 ? Expr(1) : exponent == 1 ? variable : power(variable, exponent));
    return sum;
}

Expr Spelling::factor(const Exact& root) const {
    const bool hasTwoTerms = isWrittenExactly(root) && root.isExact() && root.whole() != 0 && root.surds() != 0;
    return hasTwoTerms ? variable - number(root) : plus(variable, -root);
}

Expr Spelling::vertexForm(const Quadratic& q) const {
    return plus(times(q.a, square(factor(q.vertexX()))), q.vertexY());
}

std::optional<Expr> Spelling::factoredForm(const Quadratic& q) const {
    std::vector<Exact> roots = q.polynomial().roots();
    if (roots.empty())
        return {};
    if (roots.size() == 1)
        return times(q.a, square(factor(roots[0])));
    if (roots[1].isZero())
        std::swap(roots[0], roots[1]);
    return times(q.a, factor(roots[0]) * factor(roots[1]));
}

} // namespace arcwise::graphs
