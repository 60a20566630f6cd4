// Non-linear least squares.
#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace arcwise {

using Numbers = std::vector<double>;
/// The residuals at a point, always as many; none where the point is not allowed.
using Residuals = std::function<std::optional<Numbers>(const Numbers& point)>;

struct LeastSquares {
    Numbers point;
    double sumOfSquares = 0;
    /// The diagonal of (JᵀJ)⁻¹. Empty where the residuals do not determine every unknown.
    Numbers variances = {};
};

/// Levenberg-Marquardt from `start`. `scales` are the unknowns' typical sizes.
std::optional<LeastSquares> minimiseSquares(const Residuals& residuals, const Numbers& start, const Numbers& scales,
                                            int mostRounds = 60);

} // namespace arcwise
