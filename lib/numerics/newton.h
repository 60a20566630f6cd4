// Newton's method for square systems of up to three equations.
#pragma once

#include "numerics/least_squares.h"

namespace arcwise {

/// Damped Newton iteration from `start`. It follows a narrow, curved valley better than least squares does. The
/// unknowns should be of order 1. Returns the best point found, or nothing if the residuals are undefined at `start`.
std::optional<LeastSquares> newtonRoot(const Residuals& residuals, const Coordinates& start);
/// The unit vector along which the residuals change least. A nearby second root lies in that direction.
Coordinates leastChangeDirection(const Residuals& residuals, const Coordinates& point);

} // namespace arcwise
