// The parabola through three points, in Newton's form.
#pragma once

#include "numerics/roots.h"

namespace arcwise {

class ThreePointParabola {
public:
    ThreePointParabola(Sample a, Sample b, Sample c)
        : m_a(a), m_b(b), m_gradient((b.y - a.y) / (b.x - a.x)),
          m_curvature(((c.y - b.y) / (c.x - b.x) - m_gradient) / (c.x - a.x)) {}

    double heightAt(double x) const { return m_a.y + (x - m_a.x) * (m_gradient + m_curvature * (x - m_b.x)); }
    /// Not finite if the points are in line.
    Sample vertex() const {
        const double x = (m_a.x + m_b.x) / 2 - m_gradient / (2 * m_curvature);
        return {x, heightAt(x)};
    }

private:
    Sample m_a;
    Sample m_b;
    double m_gradient;
    double m_curvature;
};

} // namespace arcwise
