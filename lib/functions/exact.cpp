#include "functions/exact.h"

#include <numeric>

namespace arcwise::graphs {
namespace {

constexpr double kLargestInteger = 9e15;

bool allFit(std::initializer_list<double> integers) {
    return std::ranges::all_of(integers, [](double each) { return std::abs(each) < kLargestInteger; });
}

double commonFactor(double a, double b) {
    return a == 1 || b == 1 ? 1
                            : static_cast<double>(std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b)));
}

/// The greatest whole number whose square divides `n`. Empty if it would take too long to find.
std::optional<double> squareFactor(double n) {
    if (const double root = std::round(std::sqrt(n)); root * root == n)
        return root;
    if (n > 1e12)
        return {};
    double factor = 1;
    // What is left after the primes up to its cube root is a prime, a square, or a product of two primes.
    for (double prime = 2; prime * prime * prime <= n; ++prime) {
        for (; std::fmod(n, prime * prime) == 0; n /= prime * prime)
            factor *= prime;
        if (std::fmod(n, prime) == 0)
            n /= prime;
    }
    const double root = std::round(std::sqrt(n));
    return root * root == n ? factor * root : factor;
}

Exact raised(const Exact& base, const Exact& exponent) {
    if (exponent.isRational() && exponent.denominator() == 2)
        return raised(sqrt(base), exponent * 2);
    if (!exponent.isWhole() || std::abs(exponent.value()) > 64)
        return Exact::approximately(realPower(base.value(), exponent.value()));
    Exact product = 1;
    for (int i = 0; i < static_cast<int>(std::abs(exponent.value())); ++i)
        product = product * base;
    return exponent.sign() < 0 ? 1 / product : base.isDefined() ? product : base;
}

Exact ofFunction(Function function, const Exact& argument) {
    const double x = argument.value();
    // The sine of a rounded π is only rounding error.
    const auto isNoise = [x](double value) { return std::abs(value) < 4e-15 * std::abs(x); };
    if (function == Function::Tan && isNoise(std::cos(x)))
        return Exact::undefined();
    const double value = functionValue(function, x);
    if (function <= Function::Tan && isNoise(value))
        return 0;
    // The sines and tangents of 30°, 45° and 60° are fractions or surds.
    if (function <= Function::Tan && std::abs(x) < 100 && isNoise(std::sin(12 * x) / 12))
        if (const std::optional<Exact> squared = Exact::fractionNear(value * value, 1e-12))
            return sqrt(*squared) * (value < 0 ? -1 : 1);
    return Exact::approximately(value);
}

} // namespace

Exact::Exact(double whole, double surds, double radicand, double denominator)
    : m_whole(whole), m_surds(surds), m_radicand(surds == 0 ? 1 : radicand), m_denominator(denominator) {
    const double common =
        denominator == 1
            ? 1
            : std::copysign(commonFactor(surds == 0 ? whole : commonFactor(whole, surds), denominator), denominator);
    for (double* part : {&m_whole, &m_surds, &m_denominator})
        *part = *part / common + 0.0;
    const double surd = m_surds * std::sqrt(m_radicand);
    // Where the two terms nearly cancel, the conjugate keeps the digits.
    const bool cancels = m_whole * m_surds < 0 && allFit({m_whole * m_whole, m_surds * m_surds * m_radicand});
    m_value = (cancels ? (m_whole * m_whole - m_surds * m_surds * m_radicand) / (m_whole - surd) : m_whole + surd) /
              m_denominator;
}

Exact Exact::approximately(double value) {
    if (value == std::round(value) && std::abs(value) < 1e9)
        return {value, 0, 1, 1};
    return inexact(value);
}

Exact Exact::inexact(double value) {
    if (value == 0)
        return 0;
    Exact number;
    number.m_denominator = 0;
    number.m_value = value;
    return number;
}

Exact Exact::typed(double value) {
    for (double scale = 1; scale <= 1e9 && std::abs(value) * scale < 1e13; scale *= 10)
        if (const double digits = std::round(value * scale);
            std::abs(digits / scale - value) <= 4e-16 * std::abs(value))
            return {digits, 0, 1, scale};
    return fractionNear(value, 1e-15).value_or(approximately(value));
}

std::optional<Exact> Exact::fractionNear(double value, double tolerance) {
    // The convergents of its continued fraction.
    std::array<double, 2> numerators{0, 1};
    std::array<double, 2> denominators{1, 0};
    for (double rest = value; std::abs(value) < 1e9;) {
        const double term = std::round(rest);
        numerators = {numerators[1], term * numerators[1] + numerators[0]};
        denominators = {denominators[1], term * denominators[1] + denominators[0]};
        if (!(std::abs(denominators[1]) <= 1000))
            break;
        if (std::abs(numerators[1] / denominators[1] - value) <= tolerance * std::abs(value))
            return Exact(numerators[1], 0, 1, denominators[1]);
        rest = 1 / (rest - term);
    }
    return {};
}

std::optional<double> Exact::commonRadicand(const Exact& x, const Exact& y) {
    if (!x.isExact() || !y.isExact() || (x.m_surds != 0 && y.m_surds != 0 && x.m_radicand != y.m_radicand))
        return {};
    return std::max(x.m_radicand, y.m_radicand);
}

Exact operator+(const Exact& x, const Exact& y) {
    if (x.isZero() || y.isZero())
        return x.isZero() ? y : x;
    if (const std::optional<double> radicand = Exact::commonRadicand(x, y)) {
        const double common = commonFactor(x.m_denominator, y.m_denominator);
        const double forX = y.m_denominator / common;
        const double forY = x.m_denominator / common;
        const double wholes = std::abs(x.m_whole * forX) + std::abs(y.m_whole * forY);
        const double surds = std::abs(x.m_surds * forX) + std::abs(y.m_surds * forY);
        if (allFit({wholes, surds, x.m_denominator * forX}))
            return {x.m_whole * forX + y.m_whole * forY, x.m_surds * forX + y.m_surds * forY, *radicand,
                    x.m_denominator * forX};
    }
    const double sum = x.m_value + y.m_value;
    return Exact::inexact(std::abs(sum) < 1e-13 * std::abs(x.m_value) ? 0 : sum);
}

Exact operator*(const Exact& x, const Exact& y) {
    if (y.isExact() && y.m_value == 1 && y.m_surds == 0)
        return x;
    const auto isRoot = [](const Exact& each) { return each.isExact() && each.m_whole == 0 && each.m_surds != 0; };
    if (isRoot(x) && isRoot(y) && x.m_radicand != y.m_radicand)
        return sqrt(x * x * (y * y)) * (x.sign() * y.sign());
    if (const std::optional<double> radicand = Exact::commonRadicand(x, y)) {
        const std::array products{x.m_whole * y.m_whole, x.m_surds * y.m_surds * *radicand, x.m_whole * y.m_surds,
                                  x.m_surds * y.m_whole};
        if (allFit({std::abs(products[0]) + std::abs(products[1]), std::abs(products[2]) + std::abs(products[3]),
                    x.m_denominator * y.m_denominator}))
            return {products[0] + products[1], products[2] + products[3], *radicand, x.m_denominator * y.m_denominator};
    }
    return Exact::inexact(x.m_value * y.m_value);
}

Exact operator/(const Exact& x, const Exact& y) {
    if (y.isZero() || !y.isDefined())
        return Exact::undefined();
    if (y.isRational()) {
        if (const Exact quotient = x * Exact(y.m_denominator, 0, 1, y.m_whole); quotient.isExact())
            return quotient;
    } else if (y.isExact()) {
        const Exact conjugate(y.m_whole, -y.m_surds, y.m_radicand, y.m_denominator);
        if (const Exact norm = y * conjugate; norm.isRational() && x.isExact())
            return x * conjugate / norm;
    }
    return Exact::inexact(x.m_value / y.m_value);
}

Exact sqrt(const Exact& x) {
    const double product = x.m_whole * x.m_denominator;
    if (x.isRational() && x.sign() > 0 && allFit({product}))
        if (const std::optional<double> factor = squareFactor(product)) {
            const double rest = product / (*factor * *factor);
            return rest == 1 ? Exact(*factor, 0, 1, x.m_denominator) : Exact(0, *factor, rest, x.m_denominator);
        }
    return Exact::inexact(std::sqrt(x.m_value));
}

Exact valueAt(const Expr& formula, const Exact& x) {
    const auto operand = [&](size_t index) { return valueAt(formula->operands[index], x); };
    switch (formula->op) {
    case Op::Symbol:
        return x;
    case Op::Number:
        return Exact::typed(formula.number());
    case Op::Add:
        return operand(0) + operand(1);
    case Op::Subtract:
        return operand(0) - operand(1);
    case Op::Negate:
        return -operand(0);
    case Op::Multiply:
        return operand(0) * operand(1);
    case Op::Divide:
        return operand(0) / operand(1);
    case Op::Power:
        return raised(operand(0), operand(1));
    case Op::Root:
        return sqrt(operand(0));
    case Op::Magnitude:
        return abs(operand(0));
    case Op::Function: {
        const Exact argument = operand(0);
        return argument.isDefined() ? ofFunction(formula->function, argument) : Exact::undefined();
    }
    default:
        return Exact::approximately(formula.number());
    }
}

void sortDistinct(std::vector<Exact>& numbers) {
    std::ranges::sort(numbers, {}, &Exact::value);
    const auto repeats = std::ranges::unique(numbers, [](const Exact& a, const Exact& b) {
        return a.isExact() && b.isExact() ? a == b : std::abs(a.value() - b.value()) <= 1e-11 * std::abs(a.value());
    });
    numbers.erase(repeats.begin(), repeats.end());
}

} // namespace arcwise::graphs
