// Expands an equation in powers of its unknowns, and solves the forms that school algebra can.
#pragma once

#include "formula/expr.h"
#include "formula/tidy.h"

#include <map>

namespace arcwise::solution {

/// The coefficient of each product of powers of up to two unknowns. A power may be negative or fractional.
using Polynomial = std::map<std::array<double, 2>, double>;

/// The sine, cosine or tangent in which the variable first appears, or else the variable itself.
Expr atomOf(const Expr& expr, const Expr& variable);
/// Expands in powers of the unknowns' atoms. Empty if an unknown appears in any other way.
std::optional<Polynomial> expand(const Expr& expr, const std::vector<Expr>& unknowns);

/// A linear or quadratic equation az² + bz + c = 0, where z is a power of the atom.
struct Reduced {
    double a = 0;
    double b = 1;
    double c = 0;
    double power = 1;
    /// The atom was a common factor, so zero is a root too.
    bool hasZeroRoot = false;

    bool hasRepeatedRoot() const;
    /// The real values of z, in descending order.
    std::vector<double> roots() const;
    /// The root that is nearest to z.
    std::optional<double> rootNear(double z) const;
};

/// Reduces the equation `expr` = 0. Empty if it is neither linear nor quadratic in a power of the unknown's atom.
std::optional<Reduced> reduce(const Expr& expr, const Expr& unknown);

/// Solves `expr` = 0 for `subject`, as coefficients of powers of `other`. Empty unless that takes only a division.
std::optional<std::map<double, double>> subjectOf(const Expr& expr, const Expr& subject, const Expr& other);

} // namespace arcwise::solution
