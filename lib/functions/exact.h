// Numbers of the form (a + b√r)/d, for the fractions and surds of school algebra.
#pragma once

#include "formula/expr.h"

namespace arcwise::graphs {

/// A result that has no such form, or whose integers would pass 2⁵³, keeps only its approximate value.
class Exact {
public:
    Exact(int whole = 0) : m_whole(whole), m_surds(0), m_radicand(1), m_denominator(1), m_value(whole) {}
    /// A typed number. It is exact if it has at most nine decimal places, or is a simple fraction.
    static Exact typed(double value);
    /// The fraction with a denominator of at most 1000 that lies within the relative tolerance, if there is one.
    static std::optional<Exact> fractionNear(double value, double tolerance);
    /// A whole number is taken to be exact, as ln 1 and log 100 are.
    static Exact approximately(double value);
    static Exact undefined() { return approximately(std::nan("")); }

    double value() const { return m_value; }
    int sign() const { return m_value > 0 ? 1 : m_value < 0 ? -1 : 0; }
    bool isDefined() const { return std::isfinite(m_value); }
    bool isZero() const { return m_value == 0; }
    bool isExact() const { return m_denominator > 0; }
    bool isRational() const { return isExact() && m_surds == 0; }
    bool isWhole() const { return isRational() && m_denominator == 1; }

    // The integers a, b, r and d, in lowest terms. They mean nothing unless the number is exact.
    double whole() const { return m_whole; }
    double surds() const { return m_surds; }
    double radicand() const { return m_radicand; }
    double denominator() const { return m_denominator; }

    friend Exact operator+(const Exact& x, const Exact& y);
    friend Exact operator*(const Exact& x, const Exact& y);
    friend Exact operator/(const Exact& x, const Exact& y);
    friend Exact operator-(const Exact& x) { return x * -1; }
    friend Exact operator-(const Exact& x, const Exact& y) { return x + -y; }
    /// Approximate numbers are equal if they differ only by rounding error.
    friend bool operator==(const Exact& x, const Exact& y) { return (x - y).isZero(); }
    friend bool operator<(const Exact& x, const Exact& y) { return x.m_value < y.m_value && !(x == y); }
    friend Exact sqrt(const Exact& x);
    friend Exact abs(const Exact& x) { return x.sign() < 0 ? -x : x; }

private:
    Exact(double whole, double surds, double radicand, double denominator);
    static Exact inexact(double value);
    /// The radicand that both can be written with, if they are exact and there is one.
    static std::optional<double> commonRadicand(const Exact& x, const Exact& y);

    // Doubles hold the integers, since they make an overflow easy to see.
    double m_whole;
    double m_surds;
    double m_radicand;
    double m_denominator;
    double m_value;
};

/// Undefined outside the formula's domain. Every symbol in the formula takes the value `x`.
Exact valueAt(const Expr& formula, const Exact& x = {});
/// Sorts the numbers, and removes those that repeat.
void sortDistinct(std::vector<Exact>& numbers);

} // namespace arcwise::graphs
