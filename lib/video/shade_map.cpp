#include "video/shade_map.h"

#include <Eigen/Core>
#include <array>

namespace arcwise {
namespace {

/// The line along which a ball may be smeared in one frame.
struct Streak {
    Vec3 centre;
    Vec3 direction;
    double halfLength;

    /// As far ahead and behind as the blob goes on without a break.
    static Streak through(const ShadeMap& map, Vec3 centre, double radius, Vec3 velocity) {
        const Vec3 direction = normalized(velocity);
        const auto shadeAt = [&](double along) {
            const Vec3 place = centre + direction * along;
            const QPoint pixel(static_cast<int>(place.x), static_cast<int>(place.y));
            return map.rect.contains(pixel) ? map.at(pixel.x(), pixel.y()) : 0;
        };
        const auto extent = [&, least = std::max(0.15F, 0.5F * shadeAt(0))](double sign) {
            double along = radius;
            while (along < radius + std::min(0.6 * length(velocity), 4 * radius) && shadeAt(sign * along) > least)
                along += 0.5;
            return along - radius;
        };
        const double ahead = extent(1);
        const double behind = extent(-1);
        return {centre + direction * ((ahead - behind) / 2), direction, (ahead + behind) / 2};
    }

    QRect bounds(double reach) const {
        return squareAround(centre + direction * halfLength, reach) |
               squareAround(centre - direction * halfLength, reach);
    }

    /// Calls `visit(x, y, offset, squared distance from the line)` for the pixels nearby.
    template <typename Visit>
    void around(const QRect& within, double reach, Visit visit) const {
        const QRect rect = bounds(reach) & within;
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            for (int x = rect.left(); x <= rect.right(); ++x) {
                const Vec3 offset{x + 0.5 - centre.x, y + 0.5 - centre.y};
                const double along = offset.x * direction.x + offset.y * direction.y;
                const double onLine = std::min(std::abs(along), halfLength);
                const double fromLineSquared =
                    offset.x * offset.x + offset.y * offset.y - onLine * (2 * std::abs(along) - onLine);
                if (fromLineSquared < reach * reach)
                    visit(x, y, offset, fromLineSquared);
            }
    }
};

/// One step of mean shift. It is the tracker's inner loop, so it takes four pixels of a row at a time.
Vec3 stepToCentre(const ShadeMap& moving, const ShadeMap& colour, const Streak& streak, double radius) {
    using Four = Eigen::Array4f;
    const auto all = [](double value) -> Four { return Four::Constant(static_cast<float>(value)); };
    const QRect rect = streak.bounds(1.45 * radius) & moving.rect;
    Four momentX = all(0);
    Four momentY = all(0);
    Four total = all(0);
    for (int x = rect.left(); x <= rect.right(); x += 4) {
        const Four lanes(0, 1, 2, 3);
        const Four across = lanes + all(x + 0.5 - streak.centre.x);
        const Four isInside = (all(rect.right() + 1 - x) - lanes).max(0).min(1);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            const Four down = all(y + 0.5 - streak.centre.y);
            const Four fromCentreSquared = across.square() + down.square();
            const Four along = (across * all(streak.direction.x) + down * all(streak.direction.y)).abs();
            const Four onLine = along.min(all(streak.halfLength));
            const Four fromLine = (fromCentreSquared - onLine * (2 * along - onLine)).abs().sqrt();
            const Four fading = ((all(1.45 * radius) - fromLine) * all(2.5 / radius)).max(0).min(isInside);
            const Four onDisc = (all(radius + 0.5) - fromCentreSquared.sqrt()).max(0).min(1);
            const Four moved = Four::Map(&moving.at(x, y));
            // Faint changes are noise, or the edge of a shadow.
            const Four weight = (moved + (1 - moved) * Four::Map(&colour.at(x, y)) * onDisc - 0.15F).max(0) * fading;
            momentX += across * weight;
            momentY += down * weight;
            total += weight;
        }
    }
    return Vec3{momentX.sum(), momentY.sum()} / (total.sum() + 1e-9);
}

/// A summed-area table: the sum over any rectangle takes four look-ups.
class SummedAreaTable {
public:
    explicit SummedAreaTable(const ShadeMap& map)
        : m_width(map.rect.width()), m_height(map.rect.height()),
          m_sums(static_cast<size_t>(m_width + 1) * (m_height + 1)) {
        for (int y = 0; y < m_height; ++y) {
            double row = 0;
            for (int x = 0; x < m_width; ++x) {
                row += map.shades[static_cast<size_t>(y) * m_width + x];
                m_sums[index(x + 1, y + 1)] = m_sums[index(x + 1, y)] + row;
            }
        }
    }

    double meanAround(int x, int y, int reach) const {
        const int left = std::max(0, x - reach);
        const int top = std::max(0, y - reach);
        const int right = std::min(m_width, x + reach + 1);
        const int bottom = std::min(m_height, y + reach + 1);
        return (m_sums[index(right, bottom)] - m_sums[index(left, bottom)] - m_sums[index(right, top)] +
                m_sums[index(left, top)]) /
               ((right - left) * (bottom - top));
    }

private:
    size_t index(int x, int y) const { return static_cast<size_t>(y) * (m_width + 1) + x; }

    int m_width;
    int m_height;
    std::vector<double> m_sums;
};

} // namespace

QRect squareAround(Vec3 centre, double reach) {
    return QRectF(centre.x - reach, centre.y - reach, 2 * reach + 1e-3, 2 * reach + 1e-3).toAlignedRect();
}

double ShadeMap::contrastAt(Vec3 centre, double radius, Vec3 velocity) const {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    Streak{centre, normalized(velocity), std::min(0.45 * length(velocity), 2 * radius)}.around(
        rect, 2.1 * radius, [&](int x, int y, Vec3 offset, double fromLineSquared) {
            const bool inside = dot(offset, offset) < squared(0.9 * radius);
            if (inside || fromLineSquared > squared(1.4 * radius)) {
                sums[inside ? 0 : 1] += at(x, y);
                ++counts[inside ? 0 : 1];
            }
        });
    return sums[0] / std::max(1.0, counts[0]) - sums[1] / std::max(1.0, counts[1]);
}

std::vector<Vec3> ShadeMap::blobs(double radius, const QRect& where, size_t most) const {
    const SummedAreaTable sums(*this);
    const int inner = std::max(1, static_cast<int>(0.8 * radius));
    const QRect searched = (where & rect).translated(-rect.topLeft());
    std::vector<std::pair<double, Vec3>> peaks;
    for (int y = searched.top(); y <= searched.bottom(); ++y)
        for (int x = searched.left(); x <= searched.right(); ++x)
            if (const double mean = sums.meanAround(x, y, inner); mean > 0.1)
                if (const double strength = mean - sums.meanAround(x, y, 2 * inner + 2); strength > 0.06)
                    peaks.emplace_back(strength, Vec3{rect.x() + x + 0.5, rect.y() + y + 0.5});
    std::vector<Vec3> strongest;
    while (strongest.size() < most && !peaks.empty()) {
        strongest.push_back(std::ranges::max_element(peaks, {}, &std::pair<double, Vec3>::first)->second);
        std::erase_if(peaks, [&](const auto& peak) {
            const Vec3 apart = peak.second - strongest.back();
            return dot(apart, apart) < squared(1.4 * radius);
        });
    }
    return strongest;
}

Vec3 centreOf(const ShadeMap& moving, const ShadeMap& colour, Vec3 start, double radius, Vec3 velocity) {
    const auto meanShift = [&](Streak streak) {
        for (int round = 0; round < 6; ++round) {
            const Vec3 step = stepToCentre(moving, colour, streak, radius);
            streak.centre = streak.centre + step;
            if (length(step) < 0.02)
                break;
        }
        return streak.centre;
    };
    const Streak blur = Streak::through(moving, meanShift({start, {}, 0}), radius, velocity);
    return blur.halfLength > 0 ? meanShift(blur) : blur.centre;
}

} // namespace arcwise
