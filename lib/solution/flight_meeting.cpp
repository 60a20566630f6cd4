// The collision or the closest approach of two bodies.
#include "base/tr.h"
#include "formula/tidy.h"
#include "model/bodies.h"
#include "solution/flight.h"

namespace arcwise::solution {

void Flight::meet(const Flight& other) {
    const std::optional<Expr> closest = m_subject.result(Role::ClosestTime);
    const std::optional<Expr> distance = m_subject.result(Role::ClosestDistance);
    if (!closest || !distance)
        return;
    const Expr& t = *closest;
    const Expr delay = m_subject.term(bodyDelay(1));
    const Expr since = t - delay;
    const auto add = [&](Rule rule, const QString& nudge, Vec3 direction = {}) {
        rule.nudge = nudge;
        rule.setting = Tr::tr("Known values, taking up as positive");
        rule.direction = direction;
        m_subject.add(rule, t.number());
    };
    // Equating the positions would assume the answer to a question about the distance.
    if (distance->number() < 1e-6 &&
        std::ranges::count(m_subject.exercise().parts, (*distance)->quantity.id, &Exercise::Part::key) == 0) {
        const QString nudge = Tr::tr("Write the position of each object at time t. What must be true when they meet?");
        add(formulaRule("same_x", m_x0 + m_ux * t, other.m_x0 + other.m_ux * since,
                        {Tr::tr("When they meet, their horizontal positions are equal")}),
            nudge, {1, 0});
        if (m_speed.isSameNode(other.m_speed) && isGiven(m_x0 - other.m_x0) && m_x0.number() == other.m_x0.number()) {
            Rule cancelled = formulaRule("same_x", m_ux * t, other.m_ux * since,
                                         {Tr::tr("When they meet, their horizontal positions are equal")});
            cancelled.left = cosine(m_angle) * t;
            cancelled.right = cosine(other.m_angle) * since;
            cancelled.reason = {Tr::tr("Cancel %1, and substitute"), {m_speed}};
            add(cancelled, nudge, {1, 0});
        }
        add(formulaRule("same_y", m_y0 + m_uy * t - half() * m_g * square(t),
                        other.m_y0 + other.m_uy * since - half() * m_g * square(since),
                        {Tr::tr("When they meet, their heights are equal")}),
            nudge, kUp);
        if (isZero(delay) && isGiven(m_y0 - other.m_y0) && m_y0.number() == other.m_y0.number())
            add(formulaRule(
                    "same_uy", m_uy, other.m_uy,
                    {Tr::tr("They start together at one height, so to meet they need equal vertical velocities")}),
                nudge, kUp);
        if (isZero(delay) && isGiven(m_x0 - other.m_x0) && m_x0.number() == other.m_x0.number())
            add(formulaRule(
                    "same_ux", m_ux, other.m_ux,
                    {Tr::tr("One starts directly above the other, so to meet they need equal horizontal velocities")}),
                nudge, {1, 0});
    }

    const QString nudge = Tr::tr("Both objects have the same acceleration. How does B move relative to A?");
    const auto relative = [&](const QString& symbol, Unit unit, Hue hue, const Expr& formula, const QString& reason) {
        if (isGiven(formula) && formula.number() == 0)
            return Expr(0);
        Expr variable = m_subject.local({symbol, symbol, unit, "", hue}, formula);
        add({.id = symbol, .left = variable, .right = formula, .reason = {reason}, .cost = 1}, nudge);
        return variable;
    };
    const Expr x = relative("Δx", Unit::Metre, Hue::Horizontal, other.m_x0 - (m_x0 + m_ux * delay),
                            Tr::tr("Horizontal position of B relative to A, when B is launched"));
    const Expr y =
        relative("Δy", Unit::Metre, Hue::Vertical, other.m_y0 - (m_y0 + m_uy * delay - half() * m_g * square(delay)),
                 Tr::tr("Vertical position of B relative to A, when B is launched"));
    const Expr vx = relative("Δv_x", Unit::Speed, Hue::Horizontal, other.m_ux - m_ux,
                             Tr::tr("Horizontal velocity of B relative to A"));
    const Expr vy =
        relative("Δv_y", Unit::Speed, Hue::Vertical, other.m_uy - (m_uy - m_g * delay),
                 Tr::tr("Vertical velocity of B relative to A. It is constant, since gravity acts on both"));
    add(formulaRule(
            "closest", t, delay - (x * vx + y * vy) / (square(vx) + square(vy)),
            {Tr::tr("At the closest approach, the relative position is perpendicular to the relative velocity")}),
        nudge);
    add(formulaRule("distance", *distance, root(square(x + vx * since) + square(y + vy * since)),
                    {Tr::tr("The distance between them at that time")}),
        nudge);

    const Reason stillClosing{Tr::tr("They are still approaching each other when the first one lands")};
    if (const std::optional<Expr> landed = m_subject.result(Role::FlightTime))
        add({.id = "a_lands", .left = t, .right = *landed, .reason = stillClosing, .cost = 4}, nudge);
    if (const std::optional<Expr> landed = other.m_subject.result(Role::FlightTime))
        add({.id = "b_lands", .left = t, .right = delay + *landed, .reason = stillClosing, .cost = 4}, nudge);
    add({.id = "parting",
         .left = t,
         .right = delay,
         .reason = {Tr::tr("They move apart from the moment that both are in flight")},
         .cost = 4},
        nudge);
}

} // namespace arcwise::solution
