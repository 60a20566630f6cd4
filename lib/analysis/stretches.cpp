#include "analysis/stretches.h"

#include <Eigen/Dense>
#include <span>

namespace arcwise {
namespace {

using Row = std::span<const Measured>;

/// Least squares for x and y as quadratics in t, taken a point at a time.
class Quadratic {
public:
    Quadratic(const Measured& first, double duration) : m_first(first), m_duration(duration) {}

    explicit Quadratic(Row row) : Quadratic(row.front(), std::max(row.back().t - row.front().t, 1e-300)) {
        for (const Measured& point : row)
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

    double misfit() const {
        const double left = m_normal(0, 0) <= 3 ? 0 : m_squares - (coefficients().array() * m_moments.array()).sum();
        return left > 0 ? left : 0;
    }

    Stretch stretchOf(Row row) const {
        Box box;
        for (const Measured& point : row)
            box.include({point.x, point.y});
        Stretch stretch{
            .time = {row.front().t, row.back().t}, .points = static_cast<int>(row.size()), .size = box.size()};
        if (const Eigen::Matrix<double, 3, 2> terms = coefficients(); row.size() >= 3 && terms.allFinite()) {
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

Stretch stretchOf(Row row) {
    return Quadratic(row).stretchOf(row);
}

/// Estimates the position noise from runs of five points, ignoring runs that are stationary.
double noiseOf(Row row) {
    std::vector<double> misfits;
    for (size_t i = 0; i + 5 <= row.size(); ++i)
        if (row[i].y != row[i + 2].y || row[i].x != row[i + 2].x)
            misfits.push_back(Quadratic(row.subspan(i, 5)).misfit());
    std::ranges::sort(misfits);
    return std::max(misfits.empty() ? 0 : std::sqrt(misfits[misfits.size() / 2] / 2), 2e-4 * stretchOf(row).size);
}

/// The optimal segmentation, where each piece costs its residual plus a fixed penalty.
std::vector<Row> piecesOf(Row row, double price) {
    std::vector<std::pair<double, size_t>> best(row.size() + 1, {kInfinity, 0});
    best[0].first = 0;
    const double step = std::max((row.back().t - row.front().t) / static_cast<double>(row.size()), 1e-300);
    for (size_t first = 0; first < row.size(); ++first) {
        Quadratic curve(row[first], step);
        for (size_t last = first; last < row.size(); ++last) {
            curve.add(row[last]);
            best[last + 1] = std::min(best[last + 1], {best[first].first + curve.misfit() + price, first});
        }
    }
    std::vector<Row> pieces;
    for (size_t end = row.size(); end > 0; end = best[end].second)
        pieces.insert(pieces.begin(), row.subspan(best[end].second, end - best[end].second));
    return pieces;
}

Row joined(Row first, Row last) {
    return {first.data(), last.data() + last.size()};
}

/// Whether `second` continues the flight in `first`. One or two outliers may lie between them.
bool goesOn(Row first, Row second, double noise) {
    const Stretch a = stretchOf(first);
    const Stretch b = stretchOf(second);
    if (a.points < 4 || b.points < 4)
        return false;
    // The standard errors of a quadratic's terms, at even times.
    const auto error = [&](const Stretch& each) {
        return 27 * noise / (std::sqrt(each.points) * squared(each.time.span()));
    };
    const double pull = std::max(length(a.acceleration), length(b.acceleration));
    const double meeting = (a.time.high + b.time.low) / 2;
    const double jump = length(a.velocityAt(meeting) - b.velocityAt(meeting));
    const double slack = 2 * (error(a) * a.time.span() + error(b) * b.time.span());
    return length(a.acceleration - b.acceleration) < std::min(0.7 * pull, 0.4 * pull + 3 * (error(a) + error(b))) &&
           jump < 0.1 * pull * (b.time.high - a.time.low) + slack;
}

/// The same for a short piece beside a long one, whose bend an uneven camera upsets. In a hand it would not fall at
/// all.
bool fallsAlong(Row first, Row second) {
    const Stretch flight = stretchOf(first.size() > second.size() ? first : second);
    const Stretch piece = stretchOf(first.size() > second.size() ? second : first);
    const double pull = length(flight.acceleration);
    const double share = dot(piece.acceleration, flight.acceleration) / squared(pull);
    return piece.points >= 4 && flight.points >= 3 * piece.points && share > 0.5 && share < 2.2 &&
           length(piece.velocity - flight.velocityAt(piece.time.middle())) < 0.15 * pull * flight.time.span();
}

} // namespace

std::vector<Stretch> stretchesOf(const QList<Measured>& points) {
    const QList<Measured> few = thinned(points, 400);
    if (few.isEmpty())
        return {};
    const Row all(few.constData(), few.size());
    const double noise = noiseOf(all);
    std::vector<Row> pieces = piecesOf(all, 50 * squared(noise));
    for (size_t i = 0; i + 1 < pieces.size(); ++i) {
        const size_t next = pieces[i + 1].size() <= 3 && i + 2 < pieces.size() ? i + 2 : i + 1;
        const Row both = joined(pieces[i], pieces[next]);
        // A hand-held camera wobbles by a few thousandths of the picture.
        const bool close =
            std::sqrt(Quadratic(both).misfit() / static_cast<double>(both.size())) < 0.001 * stretchOf(both).size;
        if (close || goesOn(pieces[i], pieces[next], noise) || fallsAlong(pieces[i], pieces[next])) {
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
