// Samples a function that is smooth on an interval, and finds where it is zero and where it turns. Unlike `findRoots`,
// it has exact gradients, and tells a zero from rounding error.
#pragma once

#include "algebra/tape.h"

namespace arcwise::graphs {

/// A function that would need more steps is searched with this many, and may have points that are missed.
inline constexpr int kMostSteps = 20'000;

/// A formula in one variable, compiled for many evaluations. It is not safe to share between threads.
class Sampler {
public:
    struct Knot {
        double x;
        /// The value and then the gradient, each with the rounding error that its terms allow.
        std::array<double, 2> values = {};
        std::array<double, 2> noise = {};

        /// 0 if the value or the gradient is only rounding error.
        int sign(size_t order) const {
            return std::abs(values.at(order)) <= noise.at(order) ? 0 : values.at(order) > 0 ? 1 : -1;
        }
    };

    explicit Sampler(const Expr& formula);
    Knot at(double x);
    /// Quicker, with no gradient.
    double valueAt(double x);
    /// Slower, but its noise includes cancellation inside a term, as in (eˣ − 1)/x near zero.
    Knot carefullyAt(double x);
    /// How many equal steps follow the formula's oscillations over the range.
    int stepsOver(Interval range);

private:
    Expr m_formula;
    std::optional<Expr> m_derivative;
    Tape m_tape;
    /// The slot and the sign of each term of the formula's outermost sum.
    std::vector<std::pair<int, double>> m_terms;
    std::vector<Jet> m_slots;
    std::vector<double> m_values;
};

/// Points at about this spacing strictly inside the piece, and ever closer to each end.
std::vector<double> gridInside(Interval piece, double step);

struct Scan {
    /// Strictly inside the piece.
    std::vector<double> zeros = {};
    std::vector<double> turns = {};
    /// The function is zero all along the piece.
    bool isFlat = false;
    /// At the low and the high end: the sign of the gradient, and whether the function has already died away.
    std::array<int, 2> slopes = {};
    std::array<bool, 2> diesAway = {};
};

Scan scan(Sampler& sampler, Interval piece, double step, bool endsAtPole);
/// The derivative of a formula whose only symbol is the variable.
Expr derivativeOf(const Expr& formula);

} // namespace arcwise::graphs
