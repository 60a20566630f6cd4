// What may be wrong with measurements whose fit is odd.
#pragma once

#include "analysis/fit.h"

namespace arcwise {

/// The coefficients, lowest power first, of the least-squares polynomial in t.
std::vector<double> fitPolynomial(const QList<Measured>& points, double Measured::* coordinate, int degree);
/// Warns of an implausible g, tilted axes, outliers, rest and bounces, and offers a correction where one is likely.
/// Every point must be in use.
void addFitWarnings(Fit& fit, const Measurements& measurements, const FitRequest& request);

} // namespace arcwise
