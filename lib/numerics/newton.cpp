#include "numerics/newton.h"

#include <Eigen/LU>

#include <cassert>
#include <cmath>

namespace arcwise {
namespace {

Eigen::Vector3d padded(Coordinates numbers) {
    assert(numbers.size() <= 3);
    numbers.resize(3);
    return {numbers[0], numbers[1], numbers[2]};
}

Coordinates movedBy(Coordinates point, const Eigen::Vector3d& step) {
    for (Eigen::Index i = 0; i < std::ssize(point); ++i)
        point[i] += step(i);
    return point;
}

Eigen::Matrix3d jacobianAt(const Residuals& residuals, const Coordinates& point, const Eigen::Vector3d& here) {
    Eigen::Matrix3d jacobian = Eigen::Matrix3d::Identity();
    for (Eigen::Index i = 0; i < std::ssize(point); ++i) {
        jacobian.col(i).setZero();
        for (const double sign : {1.0, -1.0}) {
            const double step = sign * 1e-6 * std::clamp(std::abs(point[i]), 1e-2, 1.0);
            if (const std::optional<Coordinates> there = residuals(movedBy(point, Eigen::Vector3d::Unit(i) * step))) {
                jacobian.col(i) = (padded(*there) - here) / step;
                break;
            }
        }
    }
    return jacobian;
}

} // namespace

std::optional<LeastSquares> newtonRoot(const Residuals& residuals, const Coordinates& start) {
    const std::optional<Coordinates> first = residuals(start);
    if (!first)
        return {};
    Coordinates point = start;
    Eigen::Vector3d here = padded(*first);
    LeastSquares best{point, here.squaredNorm()};
    double damping = 1;
    for (int round = 0; round < 40 && best.sumOfSquares > 1e-29; ++round) {
        const Eigen::Matrix3d inverse = jacobianAt(residuals, point, here).inverse();
        const Eigen::Vector3d step = -(inverse * here);
        const double size = step.norm();
        if (!std::isfinite(size) || size < 1e-15)
            break;
        // Progress is measured by the next Newton step's length, which does not depend on how the equations are scaled.
        const double most = std::min(1.0, 1 / size);
        const double least = size < 1e-8 ? 0.3 : most / 500;
        bool moved = false;
        for (damping = std::min(4 * damping, most); damping > least && !moved; damping /= moved ? 1 : 2.2) {
            const Coordinates next = movedBy(point, step * damping);
            const std::optional<Coordinates> there = residuals(next);
            moved = there && (inverse * padded(*there)).norm() < (1 - damping / 4) * size;
            if (moved) {
                point = next;
                here = padded(*there);
            }
        }
        if (!moved)
            break;
        if (here.squaredNorm() < best.sumOfSquares)
            best = {point, here.squaredNorm()};
    }
    return best;
}

Coordinates leastChangeDirection(const Residuals& residuals, const Coordinates& point) {
    Eigen::Matrix3d jacobian = jacobianAt(residuals, point, padded(residuals(point).value_or(Coordinates{})));
    for (Eigen::Index i = 0; i < 3; ++i)
        jacobian.row(i) /= jacobian.row(i).norm() + 1e-7;
    // Inverse iteration.
    const Eigen::Matrix3d inverse = (jacobian.transpose() * jacobian + 1e-7 * Eigen::Matrix3d::Identity()).inverse();
    Eigen::Vector3d direction(0.8, 0.5, point.size() > 2 ? 0.3 : 0);
    for (int round = 0; round < 6; ++round)
        direction = (inverse * direction).normalized();
    return movedBy(Coordinates(point.size()), direction);
}

} // namespace arcwise
