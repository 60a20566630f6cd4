// The zeros, turning points and breaks of a formula in one variable.
#pragma once

#include "functions/polynomial.h"
#include "functions/scan.h"
#include "scene/scene.h"

#include <map>

namespace arcwise::graphs {

/// Of each kind of point, only this many are kept.
inline constexpr size_t kMostPoints = 1000;

/// A point at which a function may jump, have a corner, or begin or cease to be defined.
struct Break {
    Exact x;
    /// The function has no value there.
    bool isPole = false;
};

struct Zeros {
    std::vector<Exact> points = {};
    /// Where the function is zero throughout. An end is infinite if the function is a polynomial.
    std::vector<Interval> stretches = {};
};

/// Finds all the points of a polynomial or a ratio of polynomials, and those of any other function within a range.
/// Every list ascends.
class Finder {
public:
    explicit Finder(Interval range) : m_range(range) {}

    std::vector<Break> breaksOf(const Expr& formula);
    Zeros zerosOf(const Expr& formula);
    std::vector<Exact> turningPointsOf(const Expr& formula);
    /// The searches have used up their allowance of work, so the lists may lack points.
    bool hasGivenUp() const { return m_work > kMostWork; }

private:
    /// In evaluations of one node of a formula.
    static constexpr int kMostWork = 1'500'000;

    struct Piece {
        Break low;
        Break high;
        Scan scan;
    };

    void addBreaks(const Expr& formula, std::vector<Break>& breaks);
    /// May include points at which the formula is undefined.
    Zeros candidateZeros(const Expr& formula);
    Zeros scannedZeros(const Expr& formula);
    /// The range, divided at the formula's breaks.
    std::vector<Piece> piecesOf(const Expr& formula);

    Interval m_range;
    double m_work = 0;
    /// The breaks that each node itself causes, so that nested functions are searched only once. The node is kept
    /// alive.
    std::map<const Expr::Node*, std::pair<Expr, std::vector<Break>>> m_ownBreaks;
};

/// The curve as a line with a NaN point at each gap, so that it is not joined across a pole or a jump.
Points curveOver(const Expr& formula, Interval range);

} // namespace arcwise::graphs
