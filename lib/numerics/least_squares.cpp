#include "numerics/least_squares.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numeric>

namespace arcwise {
namespace {

double innerProduct(const Coordinates& a, const Coordinates& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The normal equations, with each unknown scaled so that its column of J has length 1.
struct NormalEquations {
    Eigen::MatrixXd matrix;
    Eigen::VectorXd gradient;
    Coordinates columnLengths;
};

Coordinates jacobianColumn(const Residuals& residuals, const Coordinates& point, const Coordinates& here,
                           size_t unknown, double step) {
    Coordinates moved = point;
    moved[unknown] = point[unknown] + step;
    const std::optional<Coordinates> ahead = residuals(moved);
    moved[unknown] = point[unknown] - step;
    const std::optional<Coordinates> behind = residuals(moved);
    const Coordinates& high = ahead ? *ahead : here;
    const Coordinates& low = behind ? *behind : here;
    const double width = ahead && behind ? 2 * step : step;
    Coordinates slope(here.size());
    for (size_t i = 0; i < slope.size(); ++i)
        slope[i] = (high[i] - low[i]) / width;
    return slope;
}

NormalEquations linearise(const Residuals& residuals, const Coordinates& point, const Coordinates& here,
                          const Coordinates& scales) {
    const auto count = static_cast<Eigen::Index>(point.size());
    NormalEquations equations{Eigen::MatrixXd(count, count), Eigen::VectorXd(count), {}};
    std::vector<Coordinates> columns;
    for (Eigen::Index i = 0; i < count; ++i) {
        columns.push_back(jacobianColumn(residuals, point, here, i, 1e-5 * std::max(scales[i], std::abs(point[i]))));
        const double size = std::sqrt(innerProduct(columns[i], columns[i])) + 1e-150;
        equations.columnLengths.push_back(size);
        equations.gradient(i) = innerProduct(columns[i], here) / size;
        for (Eigen::Index j = 0; j <= i; ++j)
            equations.matrix(i, j) = equations.matrix(j, i) =
                innerProduct(columns[i], columns[j]) / (size * equations.columnLengths[j]);
    }
    return equations;
}

Coordinates variancesOf(const NormalEquations& equations) {
    const Eigen::LDLT<Eigen::MatrixXd> factors(equations.matrix);
    if (!(factors.vectorD().minCoeff() > 1e-12))
        return {};
    Coordinates variances;
    for (Eigen::Index i = 0; i < equations.matrix.rows(); ++i) {
        const Eigen::VectorXd unit = Eigen::VectorXd::Unit(equations.matrix.rows(), i);
        const Eigen::VectorXd column = factors.solve(unit);
        variances.push_back(column(i) / std::pow(equations.columnLengths[i], 2));
    }
    return variances;
}

} // namespace

std::optional<LeastSquares> minimiseSquares(const Residuals& residuals, const Coordinates& start,
                                            const Coordinates& scales, int mostRounds) {
    std::optional<Coordinates> here = residuals(start);
    if (!here || !std::isfinite(innerProduct(*here, *here)))
        return {};
    LeastSquares best{start, innerProduct(*here, *here)};
    double damping = 1e-9;
    bool improving = !start.empty();
    for (int round = 0; round < mostRounds && improving; ++round) {
        const NormalEquations equations = linearise(residuals, best.point, *here, scales);
        best.variances = variancesOf(equations);
        improving = false;
        while (damping < 1e7 && equations.gradient.squaredNorm() > 1e-17 * best.sumOfSquares) {
            Eigen::MatrixXd damped = equations.matrix;
            damped.diagonal().array() += damping;
            const Eigen::VectorXd step = Eigen::LDLT<Eigen::MatrixXd>(damped).solve(equations.gradient);
            Coordinates point = best.point;
            for (Eigen::Index i = 0; i < step.size(); ++i)
                point[i] -= step(i) / equations.columnLengths[i];
            std::optional<Coordinates> there = residuals(point);
            if (const double sum = there ? innerProduct(*there, *there) : best.sumOfSquares; sum < best.sumOfSquares) {
                improving = sum < best.sumOfSquares * (1 - 1e-13);
                best.point = point;
                best.sumOfSquares = sum;
                here = std::move(there);
                damping = std::max(damping / 30, 1e-12);
                break;
            }
            damping = std::max(damping * 10, 1e-4);
        }
    }
    return best;
}

} // namespace arcwise
