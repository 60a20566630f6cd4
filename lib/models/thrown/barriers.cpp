#include "models/thrown/barriers.h"

#include "numerics/roots.h"

namespace arcwise::thrown {
namespace {

double signOf(double value) {
    return value > 0 ? 1 : value < 0 ? -1 : 0;
}

/// The component of a vector normal to the barrier, or 0 if that is only rounding error.
double normalComponent(const Barrier& barrier, Vec3 vector) {
    const double part = dot(vector, barrier.normal());
    return std::abs(part) > 2e-15 * length(vector) ? part : 0;
}

/// Finds the first contact of one flight with one barrier, from the signed height above it.
class ContactFinder {
public:
    ContactFinder(const AirPath& path, const Barrier& barrier)
        : m_path(path), m_barrier(barrier), m_margin(barrier.marginAt(path.knots[0].position)) {}

    std::optional<Contact> before(double limit) {
        const State& start = m_path.knots[0];
        m_side = signOf(m_barrier.heightOf(start.position));
        if (std::abs(m_barrier.heightOf(start.position)) <= m_margin / 100 && staysOn(start))
            return contactAt(0);
        for (size_t i = 1; i < m_path.knots.size() && m_path.knots[i - 1].t < limit; ++i) {
            const State& from = m_path.knots[i - 1];
            const State& to = m_path.knots[i];
            Sample a{from.t, m_barrier.heightOf(from.position)};
            const Sample b{to.t, m_barrier.heightOf(to.position)};
            const Sample firstRate{from.t, dot(from.velocity, m_barrier.normal())};
            const Sample lastRate{to.t, dot(to.velocity, m_barrier.normal())};
            // A small hop or a graze can fit between two knots, so split the interval where the height turns.
            const double reach = 2 * (to.t - from.t) * std::max(std::abs(firstRate.y), std::abs(lastRate.y));
            if (firstRate.y * lastRate.y < 0 && std::abs(a.y) <= reach) {
                const double turn = rootBetween(
                    [&](double t) { return dot(m_path.at(t).velocity, m_barrier.normal()); }, firstRate, lastRate);
                const Sample middle{turn, heightAt(turn)};
                if (const std::optional<Contact> contact = between(std::exchange(a, middle), middle))
                    return contact;
            }
            if (const std::optional<Contact> contact = between(a, b))
                return contact;
        }
        return {};
    }

private:
    double heightAt(double t) const { return m_barrier.heightOf(m_path.at(t).position); }
    Contact contactAt(double t) const { return {t, &m_barrier, m_barrier.normal() * m_side}; }

    /// Whether a body that starts on the barrier stays on it. Sets `m_side` to the side that it stays on or leaves to.
    bool staysOn(const State& start) {
        const double rate = normalComponent(m_barrier, start.velocity);
        const double pull = normalComponent(m_barrier, start.acceleration);
        if (m_barrier.isGround()) {
            m_side = 1;
            return rate <= 0;
        }
        const double place = dot(start.position - m_barrier.from, m_barrier.along) +
                             signOf(dot(start.velocity, m_barrier.along)) * 1e-9 * m_barrier.length;
        const bool stays = rate == 0 && pull != 0 && place > m_margin && place < m_barrier.length - m_margin;
        m_side = stays ? -signOf(pull) : signOf(rate != 0 ? rate : pull);
        return stays;
    }

    /// The contact between two samples, between which the height is monotonic.
    std::optional<Contact> between(Sample a, Sample b) {
        const bool crosses = m_side != 0 && m_side * b.y <= 0 && m_side * b.y < m_side * a.y;
        if (crosses && (m_side > 0 || !m_barrier.isGround())) {
            const double crossing = rootBetween([this](double t) { return heightAt(t); }, a, b);
            if (const Vec3 place = m_path.at(crossing).position; m_barrier.reaches(place)) {
                const double margin = m_side * std::max(m_margin, m_barrier.marginAt(place));
                return contactAt(m_side * (a.y - margin) <= 0
                                     ? a.x
                                     : rootBetween([&](double t) { return heightAt(t) - margin; },
                                                   Sample{a.x, a.y - margin}, Sample{crossing, -margin}));
            }
        }
        if (crosses)
            m_side = -m_side;
        else if (m_side == 0 && std::abs(b.y) > m_margin)
            m_side = signOf(b.y);
        return {};
    }

    const AirPath& m_path;
    const Barrier& m_barrier;
    double m_margin;
    /// The side that the body is on: ±1, or 0 while it moves along the barrier's line.
    double m_side = 0;
};

} // namespace

double Barrier::marginAt(Vec3 point) const {
    return 2e-13 *
           (std::abs(point.x) + std::abs(point.y) + std::abs(from.x) + std::abs(from.y) + (isGround() ? 0 : length));
}

bool Barrier::reaches(Vec3 point) const {
    // Extended slightly at each end, so that adjoining segments leave no gap.
    return isGround() ||
           Interval{-2 * marginAt(point), length + 2 * marginAt(point)}.contains(dot(point - from, along));
}

bool Barrier::isBetween(Vec3 a, Vec3 b) const {
    const double first = heightOf(a);
    const double last = heightOf(b);
    if (isGround())
        return first >= 0 && last < 0;
    return first * last < 0 && reaches(mix(a, b, first / (first - last)));
}

std::vector<Barrier> barriersOf(const Launch& launch, const Surfaces& surfaces) {
    std::vector<Barrier> barriers;
    if (launch.grounded)
        barriers.push_back({{launch.position.x, launch.groundHeight}, normalized({1, launch.incline})});
    for (const Points& points : surfaces)
        for (size_t i = 1; i < points.size(); ++i)
            if (const Vec3 way = points[i] - points[i - 1]; length(way) > 0)
                barriers.push_back({points[i - 1], normalized(way), length(way)});
    return barriers;
}

std::optional<Contact> firstContact(const AirPath& path, const std::vector<Barrier>& barriers) {
    std::optional<Contact> first;
    for (const Barrier& barrier : barriers)
        if (const std::optional<Contact> contact = ContactFinder(path, barrier).before(first ? first->t : kInfinity);
            contact && (!first || contact->t < first->t))
            first = contact;
    return first;
}

} // namespace arcwise::thrown
