#include "solution/polynomial.h"

#include "formula/tidy.h"

namespace arcwise::solution {
namespace {

void addTerm(Polynomial& sum, const std::array<double, 2>& term, double coefficient) {
    double& total = sum[term];
    total += coefficient;
    if (std::abs(total) <= 1e-11 * std::abs(coefficient))
        sum.erase(term);
}

Polynomial sumOf(Polynomial a, const Polynomial& b, double sign) {
    for (const auto& [term, coefficient] : b)
        addTerm(a, term, sign * coefficient);
    return a;
}

Polynomial productOf(const Polynomial& a, const Polynomial& b) {
    Polynomial product;
    for (const auto& [first, p] : a)
        for (const auto& [second, q] : b)
            addTerm(product, {first[0] + second[0], first[1] + second[1]}, p * q);
    return product;
}

std::optional<Polynomial> raised(const Polynomial& base, double exponent) {
    if (exponent == 2)
        return productOf(base, base);
    if (base.size() != 1)
        return {};
    const auto& [term, coefficient] = *base.begin();
    const double value = std::pow(coefficient, exponent);
    return std::isfinite(value) ? std::optional(Polynomial{{{term[0] * exponent, term[1] * exponent}, value}})
                                : std::nullopt;
}

std::optional<Polynomial> expandIn(const Expr& expr, const std::vector<Expr>& unknowns,
                                   const std::vector<Expr>& atoms) {
    if (std::ranges::none_of(unknowns, [&](const Expr& unknown) { return mentions(expr, unknown); }))
        return expr.number() == 0 ? Polynomial{} : Polynomial{{{0, 0}, expr.number()}};
    for (size_t i = 0; i < atoms.size(); ++i)
        if (expr->op == atoms[i]->op && isWrittenAlike(expr, atoms[i]) && mentions(expr, unknowns[i]))
            return Polynomial{{{i == 0 ? 1.0 : 0.0, i == 1 ? 1.0 : 0.0}, 1}};
    std::vector<Polynomial> parts;
    for (const Expr& operand : expr->operands) {
        std::optional<Polynomial> part = expandIn(operand, unknowns, atoms);
        if (!part)
            return {};
        parts.push_back(std::move(*part));
    }
    switch (expr->op) {
    case Op::Add:
    case Op::Subtract:
        return sumOf(parts[0], parts[1], expr->op == Op::Add ? 1 : -1);
    case Op::Negate:
        return sumOf({}, parts[0], -1);
    case Op::Multiply:
        return productOf(parts[0], parts[1]);
    case Op::Divide: {
        const std::optional<Polynomial> reciprocal = raised(parts[1], -1);
        return reciprocal ? std::optional(productOf(parts[0], *reciprocal)) : std::nullopt;
    }
    case Op::Power:
        return parts[1].size() == 1 && parts[1].contains({0, 0}) ? raised(parts[0], parts[1].at({0, 0})) : std::nullopt;
    case Op::Root:
        return raised(parts[0], 0.5);
    case Op::Marked:
    case Op::Tuple:
        return parts.size() == 1 ? std::optional(parts[0]) : std::nullopt;
    default:
        return {};
    }
}

} // namespace

Expr atomOf(const Expr& expr, const Expr& variable) {
    if (isTrigonometric(expr) && mentions(expr, variable))
        return expr;
    for (const Expr& operand : expr->operands)
        if (mentions(operand, variable))
            return atomOf(operand, variable);
    return variable;
}

std::optional<Polynomial> expand(const Expr& expr, const std::vector<Expr>& unknowns) {
    std::vector<Expr> atoms;
    atoms.reserve(unknowns.size());
    for (const Expr& unknown : unknowns)
        atoms.push_back(atomOf(expr, unknown));
    return expandIn(expr, unknowns, atoms);
}

bool Reduced::hasRepeatedRoot() const {
    return a != 0 && std::abs(b * b - 4 * a * c) < 1e-8 * b * b;
}

std::vector<double> Reduced::roots() const {
    if (a == 0 || hasRepeatedRoot())
        return {a == 0 ? -c / b + 0.0 : -b / (2 * a)};
    const double discriminant = b * b - 4 * a * c;
    if (discriminant < 0)
        return {};
    // This form avoids cancellation.
    const double q = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    return {std::max(q / a, c / q), std::min(q / a, c / q)};
}

std::optional<double> Reduced::rootNear(double z) const {
    const std::vector<double> all = roots();
    return all.empty() ? std::nullopt
                       : std::optional(std::ranges::min(all, {}, [z](double each) { return std::abs(each - z); }));
}

std::optional<Reduced> reduce(const Expr& expr, const Expr& unknown) {
    const std::optional<Polynomial> polynomial = expand(expr, {unknown});
    if (!polynomial || polynomial->empty() || polynomial->size() > 3)
        return {};
    std::vector<double> powers;
    std::vector<double> coefficients;
    for (const auto& [term, coefficient] : *polynomial) {
        powers.push_back(term[0]);
        coefficients.push_back(std::copysign(1.0, polynomial->rbegin()->second) * coefficient);
    }
    if (powers.size() == 1)
        return powers[0] > 0 ? std::optional(Reduced{.b = coefficients[0]}) : std::nullopt;
    const double step = powers[1] - powers[0];
    if (powers.size() == 3 && powers[2] - powers[1] != step)
        return {};
    return Reduced{powers.size() == 3 ? coefficients[2] : 0, coefficients[1], coefficients[0], step, powers[0] > 0};
}

std::optional<std::map<double, double>> subjectOf(const Expr& expr, const Expr& subject, const Expr& other) {
    const Polynomial polynomial = expand(expr, {subject, other}).value_or(Polynomial{});
    const auto hasSubject = [](const auto& term) { return term.first[0] != 0; };
    const auto divisor = std::ranges::find_if(polynomial, hasSubject);
    if (std::ranges::count_if(polynomial, hasSubject) != 1 || divisor->first[0] != 1 || polynomial.size() < 2)
        return {};
    std::map<double, double> terms;
    for (const auto& [term, coefficient] : polynomial)
        if (term[0] == 0)
            terms[term[1] - divisor->first[1]] = -coefficient / divisor->second;
    return terms;
}

} // namespace arcwise::solution
