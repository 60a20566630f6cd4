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

/// The root between two samples of opposite sign, to full precision.
double rootBetween(const RealFunction& f, Sample a, Sample b);
double rootBetween(const RealFunction& f, double a, double b);
double integral(const RealFunction& f, double a, double b);
std::vector<double> evenGrid(Interval range, int pieces);

struct RootSearch {
    std::vector<double> roots;
    /// Where |f| is least, if f has a value anywhere.
    std::optional<Sample> nearest;
    /// The first interval on which f is identically zero, if there is one.
    Interval flat;
    /// f had the same value at every sample.
    bool constant = false;
    /// The samples at the edges of f's domain.
    std::vector<Sample> edges = {};
};

/// Finds every x in the grid's span where |f(x)| is within the tolerance: crossings, tangencies, close pairs between
/// two grid points, and roots at the edge of f's domain. A jump across zero is not a root.
RootSearch findRoots(const PartialFunction& f, const std::vector<double>& grid, double tolerance);
/// The highest point of f over the grid's span.
std::optional<Sample> findMaximum(const PartialFunction& f, const std::vector<double>& grid);

} // namespace arcwise
