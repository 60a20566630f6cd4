#include "functions/polynomial.h"

#include "formula/tidy.h"
#include "functions/rounding.h"
#include "numerics/roots.h"

namespace arcwise::graphs {
namespace {

std::vector<Exact> quadraticRoots(const Quadratic& q) {
    // The discriminant would overflow or underflow.
    if (const Exact largest = std::max({abs(q.a), abs(q.b), abs(q.c)});
        largest.isDefined() && std::abs(std::log10(largest.value())) > 100)
        return quadraticRoots(Quadratic(Polynomial({q.c / largest, q.b / largest, q.a / largest})));
    const Exact discriminant = q.discriminant();
    if (discriminant.sign() <= 0)
        return discriminant.isZero() ? std::vector{q.vertexX()} : std::vector<Exact>{};
    const Exact root = sqrt(discriminant) * (q.b.sign() < 0 ? -1 : 1);
    const Exact far = (-q.b - root) / (q.a * 2);
    // Dividing the product of the roots avoids cancellation in the one nearer to zero.
    return {far, far.isExact() ? (root - q.b) / (q.a * 2) : q.c / (q.a * far)};
}

/// A polynomial is monotonic between the roots of its derivative, so each such interval has at most one root.
std::vector<double> approximateRoots(const std::vector<double>& coefficients, const std::optional<Expr>& typed = {}) {
    const size_t degree = coefficients.size() - 1;
    if (degree == 1)
        return {-coefficients[0] / coefficients[1]};
    const auto evaluate = [&](double x, bool sizes) {
        double sum = 0;
        for (auto each = coefficients.rbegin(); each != coefficients.rend(); ++each)
            sum = sizes ? std::fma(sum, std::abs(x), std::abs(*each)) : std::fma(sum, x, *each);
        return sum;
    };
    std::vector<double> derivative;
    // Fujiwara's bound on the roots.
    double reach = 0;
    for (size_t power = 0; power < degree; ++power) {
        derivative.push_back(coefficients[power + 1] * static_cast<double>(power + 1));
        reach = std::max(reach, 2.5 * std::pow(std::abs(coefficients[power] / coefficients[degree]),
                                               1.0 / static_cast<double>(degree - power)));
    }
    if (reach == 0)
        return {0};
    std::vector<double> ends = approximateRoots(derivative);
    ends.insert(ends.begin(), -reach);
    ends.push_back(reach);
    const auto expandedAt = [&](double x) { return Rounded{evaluate(x, false), 1e-15 * evaluate(x, true)}; };
    const auto value = [&](double x) {
        Rounded best = expandedAt(x);
        if (typed && best.mayBeZero())
            best = std::ranges::min(best, roundedValueAt(*typed, {x}), {}, &Rounded::error);
        return std::clamp(best.value, -1e300, 1e300);
    };
    std::vector<double> roots;
    Sample before{};
    for (const double x : ends) {
        const bool touches = std::abs(x) < reach && expandedAt(x).mayBeZero() &&
                             (!typed || roundedValueAt(*typed, {x, 1e-9 * std::abs(x)}).mayBeZero());
        const Sample here{x, touches ? 0 : value(x)};
        if (touches)
            roots.push_back(x);
        else if (before.y != 0 && (before.y < 0) != (here.y < 0))
            roots.push_back(rootBetween(value, before, here));
        before = here;
    }
    return roots;
}

/// Dividing by a true root keeps the numbers small, so a remainder of zero counts only if no digit was lost.
bool isExactRoot(const Exact& x, const Polynomial& p) {
    const bool canBeExact = std::ranges::all_of(p.coefficients(), &Exact::isExact);
    Exact remainder;
    for (int power = p.degree(); power >= 0; --power) {
        if (canBeExact && !(remainder * x).isExact())
            return false;
        remainder = remainder * x + p[power];
    }
    return x.isExact() && remainder.isZero();
}

/// Replaces each root that is a fraction, and each pair that are conjugate surds, by its exact value.
void makeExact(std::vector<Exact>& roots, const Polynomial& p) {
    const auto isRoot = [&](const Exact& x) { return isExactRoot(x, p); };
    for (const Exact& root : roots)
        if (const std::optional<Exact> fraction = Exact::fractionNear(root.value(), 1e-6);
            fraction && isRoot(*fraction))
            *std::ranges::min_element(
                roots, {}, [&](const Exact& each) { return std::abs(each.value() - fraction->value()); }) = *fraction;
    for (size_t i = 0; i < roots.size(); ++i)
        for (size_t j = i + 1; j < roots.size() && !roots[i].isExact(); ++j) {
            const double total = roots[i].value() + roots[j].value();
            const std::optional<Exact> sum =
                Exact::fractionNear(std::abs(total) < 1e-9 * std::abs(roots[i].value()) ? 0 : total, 1e-9);
            const std::optional<Exact> product = Exact::fractionNear(roots[i].value() * roots[j].value(), 1e-9);
            const std::vector<Exact> pair =
                sum && product ? Polynomial({*product, -*sum, 1}).roots() : std::vector<Exact>{};
            if (pair.size() == 2 && isRoot(pair[0]) && isRoot(pair[1]))
                std::tie(roots[i], roots[j]) = std::tie(pair[0], pair[1]);
        }
}

std::optional<Ratio> powerOf(const Ratio& base, const Exact& exponent) {
    const int degree = std::max(base.numerator.degree(), base.denominator.degree());
    if (!exponent.isWhole() || std::abs(exponent.value()) * std::max(1, degree) > kHighestDegree)
        return {};
    Ratio power{{{1}}};
    for (int i = 0; i < static_cast<int>(std::abs(exponent.value())); ++i)
        power = {power.numerator * base.numerator, power.denominator * base.denominator};
    return exponent.sign() < 0 ? Ratio{power.denominator, power.numerator} : power;
}

std::optional<Ratio> combined(Op op, const Ratio& p, const Ratio& q) {
    switch (op) {
    case Op::Negate:
        return Ratio{p.numerator * -1, p.denominator};
    case Op::Add:
        return Ratio{p.numerator * q.denominator + q.numerator * p.denominator, p.denominator * q.denominator};
    case Op::Subtract:
        return Ratio{p.numerator * q.denominator - q.numerator * p.denominator, p.denominator * q.denominator};
    case Op::Multiply:
        return Ratio{p.numerator * q.numerator, p.denominator * q.denominator};
    case Op::Divide:
        return Ratio{p.numerator * q.denominator, p.denominator * q.numerator};
    case Op::Power:
        return q.numerator.degree() < 1 && q.denominator.degree() == 0 ? powerOf(p, q.numerator[0] / q.denominator[0])
                                                                       : std::nullopt;
    default:
        return {};
    }
}

bool dividesByVariable(const Expr& formula) {
    const bool divides = formula->op == Op::Divide ? contains(formula->operands[1], Op::Symbol)
                         : formula->op == Op::Power
                             ? contains(formula->operands[0], Op::Symbol) && valueAt(formula->operands[1]).sign() < 0
                             : false;
    return divides || std::ranges::any_of(formula->operands, dividesByVariable);
}

} // namespace

Polynomial::Polynomial(std::vector<Exact> coefficients) : m_coefficients(std::move(coefficients)) {
    while (!m_coefficients.empty() && m_coefficients.back().isZero())
        m_coefficients.pop_back();
}

Exact Polynomial::at(const Exact& x) const {
    Exact sum;
    for (int power = degree(); power >= 0; --power)
        sum = sum * x + (*this)[power];
    return sum;
}

Polynomial Polynomial::derivative() const {
    std::vector<Exact> coefficients;
    for (int power = 1; power <= degree(); ++power)
        coefficients.push_back((*this)[power] * power);
    return coefficients;
}

std::vector<Exact> Polynomial::roots(const std::optional<Expr>& typed) const {
    std::vector<Exact> roots;
    if (degree() > 0 && (*this)[0].isZero()) {
        const Expr x = symbol({}, 0.0);
        roots = Polynomial({m_coefficients.begin() + 1, m_coefficients.end()})
                    .roots(typed ? std::optional(*typed / x) : std::nullopt);
        roots.emplace_back(0);
    } else if (degree() == 1) {
        roots = {-(*this)[0] / (*this)[1]};
    } else if (degree() == 2) {
        roots = quadraticRoots(Quadratic(*this));
    } else if (degree() > 2) {
        std::vector<double> values;
        std::ranges::transform(m_coefficients, std::back_inserter(values), &Exact::value);
        std::ranges::transform(approximateRoots(values, typed), std::back_inserter(roots), Exact::approximately);
        makeExact(roots, *this);
    }
    std::erase_if(roots, [](const Exact& root) { return !root.isDefined(); });
    sortDistinct(roots);
    return roots;
}

Polynomial operator+(const Polynomial& p, const Polynomial& q) {
    std::vector<Exact> sum;
    for (int power = 0; power <= std::max(p.degree(), q.degree()); ++power)
        sum.push_back(p[power] + q[power]);
    return sum;
}

Polynomial operator*(const Polynomial& p, const Polynomial& q) {
    std::vector<Exact> product(std::max(0, p.degree() + q.degree() + 1));
    for (int i = 0; i <= p.degree(); ++i)
        for (int j = 0; j <= q.degree(); ++j)
            product[i + j] = product[i + j] + p[i] * q[j];
    return product;
}

std::optional<Ratio> ratioOf(const Expr& formula) {
    if (formula->op == Op::Symbol)
        return Ratio{{{0, 1}}};
    std::optional<Ratio> ratio;
    if (!contains(formula, Op::Symbol)) {
        ratio = Ratio{{{valueAt(formula)}}};
    } else if (const std::optional<Ratio> first = ratioOf(formula->operands.front())) {
        const std::optional<Ratio> second = formula->operands.size() > 1 ? ratioOf(formula->operands.back()) : first;
        ratio = second ? combined(formula->op, *first, *second) : std::nullopt;
    }
    if (!ratio || ratio->denominator.degree() < 0 ||
        std::max(ratio->numerator.degree(), ratio->denominator.degree()) > kHighestDegree ||
        !std::ranges::all_of(ratio->numerator.coefficients(), &Exact::isDefined) ||
        !std::ranges::all_of(ratio->denominator.coefficients(), &Exact::isDefined))
        return {};
    return ratio->denominator.degree() == 0 ? Ratio{ratio->numerator * (1 / ratio->denominator[0])} : ratio;
}

std::optional<Polynomial> polynomialOf(const Expr& formula) {
    const std::optional<Ratio> ratio = ratioOf(formula);
    return ratio && !dividesByVariable(formula) ? std::optional(ratio->numerator) : std::nullopt;
}

} // namespace arcwise::graphs
