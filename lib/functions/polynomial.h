// Polynomials in one variable with exact coefficients, and all their real roots.
#pragma once

#include "functions/exact.h"

namespace arcwise::graphs {

/// A formula of a higher degree is searched like any other function.
inline constexpr int kHighestDegree = 60;

class Polynomial {
public:
    /// From the constant term upwards.
    Polynomial(std::vector<Exact> coefficients = {});

    /// −1 for the zero polynomial.
    int degree() const { return static_cast<int>(m_coefficients.size()) - 1; }
    Exact operator[](int power) const { return power <= degree() ? m_coefficients.at(power) : 0; }
    const std::vector<Exact>& coefficients() const { return m_coefficients; }
    Exact at(const Exact& x) const;
    Polynomial derivative() const;
    /// In ascending order, with a repeated root once. The zero polynomial has none. `typed` is the same polynomial
    /// before it was expanded, which may keep digits that the coefficients lose.
    std::vector<Exact> roots(const std::optional<Expr>& typed = {}) const;

    friend Polynomial operator+(const Polynomial& p, const Polynomial& q);
    friend Polynomial operator*(const Polynomial& p, const Polynomial& q);
    friend Polynomial operator*(const Polynomial& p, const Exact& factor) { return p * Polynomial({factor}); }
    friend Polynomial operator-(const Polynomial& p, const Polynomial& q) { return p + q * -1; }

private:
    std::vector<Exact> m_coefficients;
};

struct Ratio {
    Polynomial numerator;
    Polynomial denominator = {{1}};
};

/// Expands a formula whose only symbol is the variable. Common factors are not cancelled.
std::optional<Ratio> ratioOf(const Expr& formula);
/// Empty also for a formula that divides by the variable, which is undefined somewhere.
std::optional<Polynomial> polynomialOf(const Expr& formula);

/// ax² + bx + c, where a is not zero.
struct Quadratic {
    Exact a;
    Exact b;
    Exact c;

    explicit Quadratic(const Polynomial& p) : a(p[2]), b(p[1]), c(p[0]) {}
    Polynomial polynomial() const { return {{c, b, a}}; }
    Exact discriminant() const { return b * b - a * c * 4; }
    Exact vertexX() const { return -b / (a * 2); }
    Exact vertexY() const { return -discriminant() / (a * 4); }
};

} // namespace arcwise::graphs
