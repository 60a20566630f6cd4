#include "lab/regression.h"

#include <Eigen/LU>

namespace arcwise {
namespace {

std::vector<int> powersOf(FittedCurve curve) {
    return curve == FittedCurve::Parabola        ? std::vector{2, 1, 0}
           : curve == FittedCurve::Line          ? std::vector{1, 0}
           : curve == FittedCurve::ThroughOrigin ? std::vector{1}
                                                 : std::vector<int>{};
}

/// From the coefficients of a polynomial in (x − centre)/size to those in x.
Eigen::MatrixXd expansion(const std::vector<int>& powers, double centre, double size) {
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(std::ssize(powers), std::ssize(powers));
    for (Eigen::Index from = 0; from < matrix.cols(); ++from)
        for (Eigen::Index to = from; to < matrix.rows(); ++to)
            matrix(to, from) = (powers[from] == 2 && powers[to] == 1 ? 2 : 1) *
                               std::pow(-centre, powers[from] - powers[to]) / std::pow(size, powers[from]);
    return matrix;
}

} // namespace

std::optional<Regression> regress(const std::vector<Sample>& points, FittedCurve curve,
                                  std::vector<ReadingEffect> readings) {
    const std::vector<int> powers = powersOf(curve);
    if (powers.empty() || points.size() <= powers.size())
        return {};
    Interval xs;
    for (const Sample& point : points)
        xs.include(point.x);
    // Centring and scaling keep the equations well conditioned.
    const double centre = curve == FittedCurve::ThroughOrigin ? 0 : xs.middle();
    const double size = std::max(xs.high - centre, centre - xs.low);
    if (size <= 1e-9 * std::abs(centre))
        return {};
    const auto basisAt = [=](double x) {
        Eigen::VectorXd basis(powers.size());
        for (Eigen::Index i = 0; i < basis.size(); ++i)
            basis[i] = std::pow((x - centre) / size, powers[i]);
        return basis;
    };
    Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(std::ssize(powers), std::ssize(powers));
    Eigen::VectorXd moments = Eigen::VectorXd::Zero(std::ssize(powers));
    for (const Sample& point : points) {
        const Eigen::VectorXd basis = basisAt(point.x);
        normal += basis * basis.transpose();
        moments += basis * point.y;
    }
    Eigen::FullPivLU<Eigen::MatrixXd> solver(normal);
    if (!solver.setThreshold(1e-12).isInvertible())
        return {};
    const Eigen::VectorXd centred = solver.solve(moments);
    Regression fit{{}, [=](double x) { return basisAt(x).dot(centred); }, 0};
    double squares = 0;
    for (const Sample& point : points)
        squares += squared(point.y - fit.valueAt(point.x));
    fit.rms = std::sqrt(squares / static_cast<double>(points.size()));
    if (readings.empty())
        for (size_t i = 0; i < points.size(); ++i)
            readings.push_back({{i, {0, 1}}});
    // The sandwich estimate, scaled so that the readings' errors account for the scatter that is seen.
    Eigen::MatrixXd spread = Eigen::MatrixXd::Zero(normal.rows(), normal.cols());
    double expectedSquares = 0;
    for (const ReadingEffect& reading : readings) {
        Eigen::VectorXd shift = Eigen::VectorXd::Zero(normal.rows());
        for (const auto& [index, move] : reading) {
            const double x = points[index].x;
            const double residual = move.y - (fit.valueAt(x + move.x) - fit.valueAt(x - move.x)) / 2;
            shift += basisAt(x) * residual;
            expectedSquares += squared(residual);
        }
        spread += shift * shift.transpose();
    }
    const Eigen::MatrixXd inverse = solver.inverse();
    expectedSquares -= (inverse * spread).trace();
    const Eigen::MatrixXd expand = expansion(powers, centre, size);
    const Eigen::VectorXd values = expand * centred;
    const Eigen::MatrixXd covariance = expand * inverse * spread * inverse * expand.transpose() *
                                       (expectedSquares > 0 ? squares / expectedSquares : 0);
    for (Eigen::Index i = 0; i < values.size(); ++i)
        fit.terms.push_back({powers[i], values[i], std::sqrt(std::abs(covariance(i, i)))});
    return values.allFinite() && covariance.allFinite() ? std::optional(fit) : std::nullopt;
}

} // namespace arcwise
