// How exact numbers and polynomials are written.
#pragma once

#include "functions/polynomial.h"

namespace arcwise::graphs {

struct Spelling {
    Expr variable;
    /// The teacher typed decimals, so a fraction that ends is written as one too.
    bool decimals = false;
    /// The formulas are trigonometric, so an approximate number may be a fraction of π.
    bool multiplesOfPi = false;

    /// Exactly if possible, and otherwise to six figures.
    Expr number(const Exact& value) const;
    /// For a label: exactly if that is short, and otherwise to four figures.
    Expr brief(const Exact& value) const;
    /// Whether `brief`, and whether `number`, gives the value itself.
    bool isBrief(const Exact& value) const;
    bool isWrittenExactly(const Exact& value) const;
    /// `sum` plus a multiple of `factor`, with no zero term, coefficient of 1 or double sign.
    Expr plus(const Expr& sum, const Exact& coefficient, const Expr& factor = 1) const;
    Expr times(const Exact& coefficient, const Expr& factor) const { return plus(0, coefficient, factor); }
    /// In descending powers.
    Expr polynomial(const Polynomial& p) const;
    /// x − root
    Expr factor(const Exact& root) const;
    /// a(x − p)² + q
    Expr vertexForm(const Quadratic& q) const;
    /// a(x − r)(x − s). Empty if there is no real root.
    std::optional<Expr> factoredForm(const Quadratic& q) const;
};

bool hasDecimal(const Expr& formula);
/// A number that is written rounded, but evaluates to its true value.
Expr rounded(double value, int figures);

} // namespace arcwise::graphs
