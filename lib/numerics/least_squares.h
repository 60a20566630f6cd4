// Non-linear least squares.
#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace arcwise {

using Coordinates = std::vector<double>;
/// The residuals at a point, always the same number of them. Empty if the point is not allowed.
using Residuals = std::function<std::optional<Coordinates>(const Coordinates& point)>;

struct LeastSquares {
    Coordinates point;
    double sumOfSquares = 0;
    /// The diagonal of (JᵀJ)⁻¹. Empty where the residuals do not determine every unknown.
    Coordinates variances = {};
};

/// Levenberg-Marquardt from `start`. `scales` are the unknowns' typical sizes.
std::optional<LeastSquares> minimiseSquares(const Residuals& residuals, const Coordinates& start,
                                            const Coordinates& scales, int mostRounds = 60);

} // namespace arcwise
