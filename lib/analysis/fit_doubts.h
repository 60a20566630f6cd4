// What may be wrong with measurements whose fit is odd.
#pragma once

#include "analysis/fit.h"

namespace arcwise {

/// The coefficients, lowest power first, of the least-squares polynomial in t.
std::vector<double> fitPolynomial(const QList<Measured>& points, double Measured::* coordinate, int degree);
/// Adds warnings about an absurd g, tilted axes and stray points, and offers a mend where there is a likely one.
void raiseDoubts(Fit& fit, const QList<Measured>& points, const FitRequest& request, bool hasX);
/// The same, and about rest and bounces, with times as the file has them. Every point must be in use.
void raiseDoubts(Fit& fit, const Measurements& measurements, const FitRequest& request);

} // namespace arcwise
