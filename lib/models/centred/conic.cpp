#include "models/centred/conic.h"

#include "numerics/roots.h"

namespace arcwise {
namespace {

/// Stumpff's functions C(z) = (1 − cos √z)/z and S(z) = (√z − sin √z)/√z³.
std::pair<double, double> stumpff(double z) {
    if (std::abs(z) < 1) {
        double c = 1;
        double s = 1;
        for (int k = 9; k > 0; --k) {
            c = 1 - z * c / ((2 * k + 1) * (2 * k + 2));
            s = 1 - z * s / ((2 * k + 2) * (2 * k + 3));
        }
        return {c / 2, s / 6};
    }
    const double angle = std::sqrt(std::abs(z));
    if (z > 0)
        return {2 * squared(std::sin(angle / 2)) / z, (angle - std::sin(angle)) / (z * angle)};
    return {(1 - std::cosh(angle)) / z, (angle - std::sinh(angle)) / (z * angle)};
}

} // namespace

Conic::Conic(double gm, Vec3 position, Vec3 velocity)
    : m_gm(gm), m_inverseAxis(difference(2 / length(position), dot(velocity, velocity) / gm)),
      m_momentum(difference(position.x * velocity.y, position.y * velocity.x)),
      m_start{0, position, velocity, position * (-gm / std::pow(length(position), 3))} {
    const double outward = dot(position, velocity) / std::sqrt(gm);
    const double latus = m_momentum * m_momentum / gm;
    const double rootAxis = std::sqrt(std::abs(m_inverseAxis));
    double anomaly = outward;
    if (bound()) {
        const double cosine = difference(1, length(position) * m_inverseAxis);
        m_eccentricity = m_momentum == 0 ? 1 : std::hypot(cosine, outward * rootAxis);
        anomaly = std::atan2(outward * rootAxis, cosine) / rootAxis;
    } else {
        m_eccentricity = std::sqrt(1 - latus * m_inverseAxis);
        if (m_inverseAxis < 0)
            anomaly = std::asinh(outward * rootAxis / m_eccentricity) / rootAxis;
    }
    m_periapsis = latus / (1 + m_eccentricity);
    m_startTime = timeAt(anomaly);
    const Vec3 perifocal = stateAt(anomaly).position;
    m_axis = normalized({dot(perifocal, position), cross(perifocal, position).z});
}

double Conic::timeAt(double anomaly) const {
    const double s = stumpff(m_inverseAxis * anomaly * anomaly).second;
    return anomaly * (m_periapsis + m_eccentricity * anomaly * anomaly * s) / std::sqrt(m_gm);
}

double Conic::anomalyAt(double time) const {
    const double scaled = std::abs(time) * std::sqrt(m_gm);
    // Each term of `timeAt` gives an upper bound. Stumpff's S is at least 1/π² within half a turn.
    double high = std::min(scaled / (m_periapsis + 1e-300), std::cbrt(10 * scaled / (m_eccentricity + 1e-300)));
    if (bound())
        high = std::min(high, kPi / std::sqrt(m_inverseAxis));
    else if (m_inverseAxis < 0)
        high = std::min(high, (3 + std::asinh(scaled * std::pow(-m_inverseAxis, 1.5) / m_eccentricity)) /
                                  std::sqrt(-m_inverseAxis));
    return std::copysign(rootBetween([&](double anomaly) { return timeAt(anomaly) - std::abs(time); }, 0.0, high),
                         time);
}

State Conic::stateAt(double anomaly) const {
    const double z = m_inverseAxis * anomaly * anomaly;
    const auto [c, s] = stumpff(z);
    const double sine = anomaly * (1 - z * s);
    const double radius = m_periapsis + m_eccentricity * anomaly * anomaly * c;
    const Vec3 position{m_periapsis - anomaly * anomaly * c, m_momentum * sine / std::sqrt(m_gm)};
    return {0, position, Vec3{-std::sqrt(m_gm) * sine, m_momentum * (1 - z * c)} / radius,
            position * (-m_gm / std::pow(radius, 3))};
}

State Conic::inWorld(double t, double anomaly) const {
    const State state = stateAt(anomaly);
    return {t, turned(state.position, m_axis), turned(state.velocity, m_axis), turned(state.acceleration, m_axis)};
}

State Conic::at(double t) const {
    return t == 0 ? m_start
                  : inWorld(t, anomalyAt(bound() ? std::remainder(m_startTime + t, period()) : m_startTime + t));
}

std::optional<State> Conic::fallTo(double radius) const {
    if (m_periapsis >= radius * (1 - 1e-14) || (!bound() && m_startTime >= 0))
        return {};
    // r = q + e·χ²·C(z), solved for χ.
    const double chord = std::sqrt((radius - m_periapsis) / (2 * m_eccentricity));
    const double bend = chord * std::sqrt(std::abs(m_inverseAxis));
    const double stretch = bend == 0 ? 1 : (bound() ? std::asin(std::min(1.0, bend)) : std::asinh(bend)) / bend;
    const double anomaly = -2 * chord * stretch;
    return inWorld(std::max(0.0, (m_startTime > 0 ? period() : 0) + timeAt(anomaly) - m_startTime), anomaly);
}

} // namespace arcwise
