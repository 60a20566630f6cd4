// Roots, extremes and integrals of a function of one variable.
#pragma once

#include "base/geometry.h"

#include <functional>
#include <optional>
#include <vector>

namespace arcwise {

using RealFunction = std::function<double(double)>;
/// Has no value outside its domain.
using PartialFunction = std::function<std::optional<double>(double)>;

struct Sample {
    double x;
    double y;
};

/// The root between two samples of opposite sign, to the last bit.
double rootBetween(const RealFunction& f, Sample a, Sample b);
double rootBetween(const RealFunction& f, double a, double b);
double integral(const RealFunction& f, double a, double b);
std::vector<double> evenGrid(Interval range, int pieces);

struct RootSearch {
    std::vector<double> roots;
    /// Where |f| is least, if f has a value anywhere.
    std::optional<Sample> nearest;
    /// The first stretch over which f is zero throughout, if there is one.
    Interval flat;
    /// f has one value wherever it was tried.
    bool constant = false;
    /// The last points before f ceases to have a value.
    std::vector<Sample> edges = {};
};

/// Every x in the grid's span with |f(x)| within the tolerance: crossings, touches, close pairs
/// between two grid points, and roots at the edge of f's domain. A jump across zero is not a root.
RootSearch findRoots(const PartialFunction& f, const std::vector<double>& grid, double tolerance);
/// The highest point of f over the grid's span.
std::optional<Sample> findMaximum(const PartialFunction& f, const std::vector<double>& grid);

} // namespace arcwise
