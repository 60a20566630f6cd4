#include "analysis/stretches.h"

#include <Eigen/Dense>
#include <span>

namespace arcwise {
namespace {

using PointRun = std::span<const Measured>;

/// Least squares for x and y as quadratics in t, taken a point at a time.
class Quadratic {
public:
    Quadratic(const Measured& first, double duration) : m_first(first), m_duration(duration) {}

    explicit Quadratic(PointRun run) : Quadratic(run.front(), std::max(run.back().t - run.front().t, 1e-300)) {
        for (const Measured& point : run)
            add(point);
    }

    void add(const Measured& point) {
        const double t = (point.t - m_first.t) / m_duration;
        const Eigen::Vector3d powers(1, t, t * t);
        const Eigen::RowVector2d place(point.x - m_first.x, point.y - m_first.y);
        m_normal += powers * powers.transpose();
        m_moments += powers * place;
        m_squares += place.squaredNorm();
    }

    double residual() const {
        const double left = m_normal(0, 0) <= 3 ? 0 : m_squares - (coefficients().array() * m_moments.array()).sum();
        return left > 0 ? left : 0;
    }

    Stretch stretchOf(PointRun run) const {
        Box box;
        for (const Measured& point : run)
            box.include({point.x, point.y});
        Stretch stretch{
            .time = {run.front().t, run.back().t}, .points = static_cast<int>(run.size()), .size = box.size()};
        if (const Eigen::Matrix<double, 3, 2> terms = coefficients(); run.size() >= 3 && terms.allFinite()) {
            stretch.velocity = Vec3{terms(1, 0) + terms(2, 0), terms(1, 1) + terms(2, 1)} / m_duration;
            stretch.acceleration = Vec3{terms(2, 0), terms(2, 1)} * (2 / squared(m_duration));
        }
        return stretch;
    }

private:
    Eigen::Matrix<double, 3, 2> coefficients() const { return m_normal.inverse() * m_moments; }

    Measured m_first;
    double m_duration;
    Eigen::Matrix3d m_normal = Eigen::Matrix3d::Zero();
    Eigen::Matrix<double, 3, 2> m_moments = Eigen::Matrix<double, 3, 2>::Zero();
    double m_squares = 0;
};

Stretch stretchOf(PointRun run) {
    return Quadratic(run).stretchOf(run);
}

/// Estimates the position noise from runs of five points, ignoring runs that are stationary.
double noiseOf(PointRun run) {
    std::vector<double> misfits;
    for (size_t i = 0; i + 5 <= run.size(); ++i)
        if (run[i].y != run[i + 2].y || run[i].x != run[i + 2].x)
            misfits.push_back(Quadratic(run.subspan(i, 5)).residual());
    std::ranges::sort(misfits);
    return std::max(misfits.empty() ? 0 : std::sqrt(misfits[misfits.size() / 2] / 2), 2e-4 * stretchOf(run).size);
}

/// The optimal segmentation, where each piece costs its residual plus a fixed penalty.
std::vector<PointRun> piecesOf(PointRun run, double penalty) {
    std::vector<std::pair<double, size_t>> best(run.size() + 1, {kInfinity, 0});
    best[0].first = 0;
    const double step = std::max((run.back().t - run.front().t) / static_cast<double>(run.size()), 1e-300);
    for (size_t first = 0; first < run.size(); ++first) {
        Quadratic curve(run[first], step);
        for (size_t last = first; last < run.size(); ++last) {
            curve.add(run[last]);
            best[last + 1] = std::min(best[last + 1], {best[first].first + curve.residual() + penalty, first});
        }
    }
    std::vector<PointRun> pieces;
    for (size_t end = run.size(); end > 0; end = best[end].second)
        pieces.insert(pieces.begin(), run.subspan(best[end].second, end - best[end].second));
    return pieces;
}

PointRun joined(PointRun first, PointRun last) {
    return {first.data(), last.data() + last.size()};
}

/// Whether `second` continues the flight in `first`. One or two outliers may lie between them.
bool continuesFlight(PointRun first, PointRun second, double noise) {
    const Stretch a = stretchOf(first);
    const Stretch b = stretchOf(second);
    if (a.points < 4 || b.points < 4)
        return false;
    // The standard errors of a quadratic's terms, at even times.
    const auto error = [&](const Stretch& each) {
        return 27 * noise / (std::sqrt(each.points) * squared(each.time.span()));
    };
    const double accelerationSize = std::max(length(a.acceleration), length(b.acceleration));
    const double meeting = (a.time.high + b.time.low) / 2;
    const double jump = length(a.velocityAt(meeting) - b.velocityAt(meeting));
    const double slack = 2 * (error(a) * a.time.span() + error(b) * b.time.span());
    return length(a.acceleration - b.acceleration) <
               std::min(0.7 * accelerationSize, 0.4 * accelerationSize + 3 * (error(a) + error(b))) &&
           jump < 0.1 * accelerationSize * (b.time.high - a.time.low) + slack;
}

/// Whether a short piece continues a long flight beside it. Uneven frame times distort a short piece's acceleration, so
/// the test is loose; a ball held in the hand still fails it.
bool fallsAlong(PointRun first, PointRun second) {
    const Stretch flight = stretchOf(first.size() > second.size() ? first : second);
    const Stretch piece = stretchOf(first.size() > second.size() ? second : first);
    const double accelerationSize = length(flight.acceleration);
    const double share = dot(piece.acceleration, flight.acceleration) / squared(accelerationSize);
    return piece.points >= 4 && flight.points >= 3 * piece.points && share > 0.5 && share < 2.2 &&
           length(piece.velocity - flight.velocityAt(piece.time.middle())) <
               0.15 * accelerationSize * flight.time.span();
}

} // namespace

std::vector<Stretch> stretchesOf(const QList<Measured>& points) {
    const QList<Measured> few = thinned(points, 400);
    if (few.isEmpty())
        return {};
    const PointRun all(few.constData(), few.size());
    const double noise = noiseOf(all);
    std::vector<PointRun> pieces = piecesOf(all, 50 * squared(noise));
    for (size_t i = 0; i + 1 < pieces.size(); ++i) {
        const size_t next = pieces[i + 1].size() <= 3 && i + 2 < pieces.size() ? i + 2 : i + 1;
        const PointRun both = joined(pieces[i], pieces[next]);
        // A hand-held camera wobbles by a few thousandths of the picture.
        const bool close =
            std::sqrt(Quadratic(both).residual() / static_cast<double>(both.size())) < 0.001 * stretchOf(both).size;
        if (close || continuesFlight(pieces[i], pieces[next], noise) || fallsAlong(pieces[i], pieces[next])) {
            pieces[i] = both;
            pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                         pieces.begin() + static_cast<std::ptrdiff_t>(next) + 1);
            // Once more from the piece before, which may now fit.
            i = std::max<size_t>(i, 1) - 2;
        }
    }
    std::vector<Stretch> stretches;
    std::ranges::transform(pieces, std::back_inserter(stretches), stretchOf);
    return stretches;
}

size_t flightAmong(const std::vector<Stretch>& stretches, std::optional<double> near) {
    Q_ASSERT(!stretches.empty());
    const auto farthest = std::ranges::max_element(stretches, {}, &Stretch::fall);
    const auto there = std::ranges::find_if(stretches, [&](const Stretch& each) {
        return near && each.time.contains(*near) && each.fall() > 0.1 * farthest->fall() &&
               length(each.acceleration - farthest->acceleration) < 0.5 * length(farthest->acceleration);
    });
    return (there == stretches.end() ? farthest : there) - stretches.begin();
}

} // namespace arcwise
