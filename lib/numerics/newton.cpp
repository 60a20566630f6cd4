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

Eigen::Matrix3d slopesAt(const Residuals& residuals, const Coordinates& point, const Eigen::Vector3d& here) {
    Eigen::Matrix3d slopes = Eigen::Matrix3d::Identity();
    for (Eigen::Index i = 0; i < std::ssize(point); ++i) {
        slopes.col(i).setZero();
        for (const double sign : {1.0, -1.0}) {
            const double step = sign * 1e-6 * std::clamp(std::abs(point[i]), 1e-2, 1.0);
            if (const std::optional<Coordinates> there = residuals(movedBy(point, Eigen::Vector3d::Unit(i) * step))) {
                slopes.col(i) = (padded(*there) - here) / step;
                break;
            }
        }
    }
    return slopes;
}

} // namespace

std::optional<LeastSquares> newtonRoot(const Residuals& residuals, const Coordinates& start) {
    const std::optional<Coordinates> first = residuals(start);
    if (!first)
        return {};
    Coordinates point = start;
    Eigen::Vector3d here = padded(*first);
    LeastSquares best{point, here.squaredNorm()};
    double share = 1;
    for (int round = 0; round < 40 && best.sumOfSquares > 1e-29; ++round) {
        const Eigen::Matrix3d inverse = slopesAt(residuals, point, here).inverse();
        const Eigen::Vector3d step = -(inverse * here);
        const double size = step.norm();
        if (!std::isfinite(size) || size < 1e-15)
            break;
        // Progress is judged by the next step's length, which no scaling of the equations can distort.
        const double most = std::min(1.0, 1 / size);
        const double least = size < 1e-8 ? 0.3 : most / 500;
        bool moved = false;
        for (share = std::min(4 * share, most); share > least && !moved; share /= moved ? 1 : 2.2) {
            const Coordinates next = movedBy(point, step * share);
            const std::optional<Coordinates> there = residuals(next);
            moved = there && (inverse * padded(*there)).norm() < (1 - share / 4) * size;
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

Coordinates slackDirection(const Residuals& residuals, const Coordinates& point) {
    Eigen::Matrix3d slopes = slopesAt(residuals, point, padded(residuals(point).value_or(Coordinates{})));
    for (Eigen::Index i = 0; i < 3; ++i)
        slopes.row(i) /= slopes.row(i).norm() + 1e-7;
    // Inverse iteration.
    const Eigen::Matrix3d inverse = (slopes.transpose() * slopes + 1e-7 * Eigen::Matrix3d::Identity()).inverse();
    Eigen::Vector3d direction(0.8, 0.5, point.size() > 2 ? 0.3 : 0);
    for (int round = 0; round < 6; ++round)
        direction = (inverse * direction).normalized();
    return movedBy(Coordinates(point.size()), direction);
}

} // namespace arcwise
