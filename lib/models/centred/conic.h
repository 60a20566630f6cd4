// Motion along a conic, in closed form.
#pragma once

#include "kinematics/motion.h"

namespace arcwise {

/// Kepler's problem in closed form. The universal anomaly χ, zero at periapsis, serves the ellipse,
/// the parabola, the hyperbola and the straight fall alike.
class Conic {
public:
    Conic(double gm, Vec3 position, Vec3 velocity);

    State at(double t) const;
    bool bound() const { return m_inverseAxis > 0; }
    double eccentricity() const { return m_eccentricity; }
    double periapsis() const { return m_periapsis; }
    double apoapsis() const { return bound() ? (1 + m_eccentricity) / m_inverseAxis : kInfinity; }
    double period() const { return bound() ? 2 * kPi / std::sqrt(m_gm * std::pow(m_inverseAxis, 3)) : kInfinity; }
    /// The unit vector from the origin towards the periapsis.
    Vec3 axis() const { return m_axis; }
    /// The time of the periapsis nearest to the start; negative if it has passed.
    double periapsisTime() const { return -m_startTime; }
    /// The state when the body first falls through this radius. The start must not be inside it.
    std::optional<State> fallTo(double radius) const;

private:
    double timeAt(double anomaly) const;
    double anomalyAt(double time) const;
    State inWorld(double t, double anomaly) const;
    /// The state in the perifocal frame, whose x axis points at the periapsis.
    State stateAt(double anomaly) const;

    double m_gm;
    double m_inverseAxis;
    /// The specific angular momentum, with its sign.
    double m_momentum;
    double m_eccentricity = 0;
    double m_periapsis = 0;
    double m_startTime = 0;
    Vec3 m_axis;
    State m_start;
};

} // namespace arcwise
