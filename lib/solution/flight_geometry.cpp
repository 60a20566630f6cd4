// Quantities that follow from the position and the velocity at one instant, and relations between them.
#include "base/tr.h"
#include "formula/tidy.h"
#include "solution/flight.h"
#include "solution/polynomial.h"

namespace arcwise::solution {

void Flight::addGeometry(Instant& at) {
    const auto add = [&](const QString& id, const Expr& left, const Expr& right, const QString& reason,
                         const QString& nudge) {
        Rule rule = formulaRule(id + u':' + at.key, left, right, {reason});
        rule.nudge = nudge;
        m_subject.add(rule, at.state.t);
        // With an unknown launch, the coordinates cannot be found first.
        if (!isGiven(m_ux) || !isGiven(m_uy))
            addInTermsOfTime(at, id, {left, right}, reason);
    };
    for (size_t i = 0; i < at.relations.size(); ++i)
        addInTermsOfTime(at, "relation" + QString::number(i), at.relations[i], Tr::tr("Given in the question"));
    if (m_subject.mentions(at, Role::Displacement))
        add("displacement", square(channel(at, Role::Displacement)), square(tidy(across(at))) + square(tidy(up(at))),
            Tr::tr("Combine the horizontal and vertical displacements, using Pythagoras' theorem"),
            Tr::tr("Find the horizontal and vertical displacements first."));
    if (m_subject.mentions(at, Role::AngularMomentum))
        add("angular_momentum", channel(at, Role::AngularMomentum),
            m_subject.parameter(Role::Mass) *
                (channel(at, Role::X) * verticalVelocity(at) - channel(at, Role::Y) * horizontalVelocity(at)),
            Tr::tr("The angular momentum is the moment of the momentum about the origin, positive anticlockwise"),
            Tr::tr("Find the position and the components of the velocity first."));
    if (!m_subject.mentions(at, Role::CurvatureRadius))
        return;
    const QString nudge = Tr::tr("Which part of the acceleration changes the direction of the motion?");
    const Expr speed = channel(at, Role::Speed);
    const Expr across = horizontalVelocity(at);
    const Expr component = m_g * (across.number() < 0 ? -across : across) / speed;
    const bool atTop =
        std::abs(at.state.velocity.y) < 1e-9 * length(at.state.velocity) && isGiven(verticalVelocity(at));
    const Expr normal =
        atTop ? m_g : m_subject.local({at.key + ":normal", "a_n", Unit::Acceleration, "", Hue::Force}, component);
    if (!atTop)
        add("normal", normal, component, Tr::tr("The component of g perpendicular to the velocity"), nudge);
    add("curvature", channel(at, Role::CurvatureRadius), square(speed) / normal,
        atTop
            ? Tr::tr("At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration")
            : Tr::tr("That component is the centripetal acceleration"),
        nudge);
}

void Flight::addInTermsOfTime(Instant& at, const QString& id, const Sides& sides, const QString& reason) {
    if (bouncesBefore(at) > 0)
        return;
    const Expr t = channel(at, Role::Time);
    const Expr y = m_y0 + m_uy * t - half() * m_g * square(t);
    const Expr vy = m_uy - m_g * t;
    const Expr mass = m_subject.parameter(Role::Mass);
    Rule rule{.id = id + "_in_t:" + at.key,
              .left = sides.left,
              .right = sides.right,
              .reason = {Tr::tr("Write each side in terms of %1"), {t}},
              .preamble = {{sides.left, sides.right, {reason}}},
              .nudge = Tr::tr("Write each side of the condition in terms of the time.")};
    for (const auto& [role, formula] : {std::pair{Role::X, m_x0 + m_ux * t},
                                        {Role::Y, y},
                                        {Role::VelocityX, m_ux},
                                        {Role::VelocityY, vy},
                                        {Role::KineticEnergy, half() * mass * (square(m_ux) + square(vy))},
                                        {Role::PotentialEnergy, mass * m_g * y}}) {
        if (!m_subject.mentions(at, role) || !mentions(rule.left - rule.right, channel(at, role)))
            continue;
        rule.preamble.push_back(
            {channel(at, role), tidy(formula), {m_subject.model().channel(role)->label.text()}, true});
        for (Expr* side : {&rule.left, &rule.right})
            *side = replaced(*side, channel(at, role), tidy(formula));
    }
    m_subject.add(rule, at.state.t);
}

} // namespace arcwise::solution
