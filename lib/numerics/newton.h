// As many equations as unknowns, up to three.
#pragma once

#include "numerics/least_squares.h"

namespace arcwise {

/// Damped Newton from `start`, which follows a narrow, curved valley better than least squares. The unknowns should
/// be of about size 1. Gives the best point that it saw, or none if there is no value at the start.
std::optional<LeastSquares> newtonRoot(const Residuals& residuals, const Coordinates& start);
/// The unit vector along which the residuals change least. A second root near a first lies that way.
Coordinates slackDirection(const Residuals& residuals, const Coordinates& point);

} // namespace arcwise
