// Bounces on level ground.
#include "base/tr.h"
#include "formula/tidy.h"
#include "solution/flight.h"

namespace arcwise::solution {
namespace {

/// The time between the first two impacts.
Expr firstBounceOf(Subject& subject) {
    const std::vector<Impact>& impacts = subject.run().motion.impacts;
    return subject.helper({"first_bounce", "t_1", Unit::Second, ""}, impacts[1].before.t - impacts[0].before.t);
}

Expr toThePower(const Expr& base, size_t exponent) {
    return exponent == 1 ? base : power(base, static_cast<double>(exponent));
}

Expr sumOfBounces(const Expr& first, const Expr& e, const Expr& count) {
    return count.number() == 1 ? first : e.number() == 1 ? count * first : first * (1 - power(e, count)) / (1 - e);
}

} // namespace

size_t Flight::bouncesBefore(const Instant& at) const {
    const Motion& motion = m_subject.run().motion;
    return at.state.t <= motion.derivedPart().duration
               ? 0
               : std::ranges::count_if(motion.impacts,
                                       [&](const Impact& impact) { return impact.before.t < at.state.t; });
}

Expr Flight::keptAlong() {
    const Expr kept = m_subject.parameter(Role::RestitutionAlong);
    return kept.number() == 1 && isGiven(kept) ? Expr(1) : kept;
}

Expr Flight::horizontalVelocity(const Instant& at) {
    const size_t bounces = bouncesBefore(at);
    return bounces == 0 || keptAlong()->op == Op::Number ? m_ux : toThePower(keptAlong(), bounces) * m_ux;
}

void Flight::addBounces() {
    const Motion& motion = m_subject.run().motion;
    const std::optional<Expr> total = m_subject.result(Role::TotalTime);
    const std::optional<Expr> distance = m_subject.result(Role::TotalRange);
    if (!total || !distance || !isZero(m_slope))
        return;
    const Expr time = *m_subject.result(Role::FlightTime);
    const auto add = [&](Rule rule) {
        rule.nudge = Tr::tr("Compare the time of each bounce with the time of the one before.");
        m_subject.add(rule, motion.duration);
    };
    add(formulaRule("total_range", *distance, m_ux * *total,
                    {Tr::tr("The impacts do not change the horizontal velocity")}));
    if (motion.impacts.size() < 2)
        return add({.id = "total_time",
                    .left = *total,
                    .right = time,
                    .reason = {Tr::tr("The object does not bounce")},
                    .cost = 1});
    const Expr e = m_subject.parameter(Role::Restitution);
    const Expr count = m_subject.parameter(Role::Bounces);
    const Expr first = firstBounceOf(m_subject);
    if (const Expr kept = keptAlong(); kept->op != Op::Number) {
        const Expr ratio = m_subject.local({"bounce_ratio", "r", Unit::None, ""}, e * kept);
        const Expr hop = m_subject.local({"first_hop", "R_1", Unit::Metre, "", Hue::Horizontal}, kept * m_ux * first);
        add(formulaRule("bounce_ratio", ratio, e * kept,
                        {Tr::tr("Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2"),
                         {e, kept}}));
        add(formulaRule("first_hop", hop, kept * m_ux * first,
                        {Tr::tr("The horizontal distance of the first bounce")}));
        const bool endless = std::pow(ratio.number(), count.number()) < 1e-7;
        add(formulaRule("total_range", *distance,
                        *m_subject.result(Role::Range) +
                            (endless ? hop / (1 - ratio) : sumOfBounces(hop, ratio, count)),
                        {Tr::tr("The distances of the bounces form a geometric series with ratio %1"), {ratio}}));
    }
    add(formulaRule(
        "first_bounce", first,
        m_level        ? e * time
        : isZero(m_uy) ? 2 * e * time
                       : 2 * e * (m_g * time - m_uy) / m_g,
        {m_level
             ? Tr::tr("The rebound multiplies the vertical speed by %1, and so also the time in the air")
             : Tr::tr("The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall"),
         {e}}));
    if (std::pow(e.number(), count.number()) < 1e-7) {
        const Reason series{
            Tr::tr("The times of the bounces form a geometric series with ratio %1. Add its sum to infinity"), {e}};
        add(formulaRule("total_time", *total, time + first / (1 - e), series));
        Rule cleared = formulaRule("series", (*total - time) * (1 - e), first, series);
        cleared.cost = 4;
        return add(cleared);
    }
    add(formulaRule(
        "total_time", *total, time + sumOfBounces(first, e, count),
        count.number() == 1
            ? Reason{Tr::tr("Add the time of the first flight")}
            : Reason{Tr::tr("The times of the %2 bounces form a geometric series with ratio %1"), {e, count}}));
}

void Flight::addAfterBounce(Instant& at) {
    const Motion& motion = m_subject.run().motion;
    const size_t bounces = bouncesBefore(at);
    const std::optional<Expr> flight = m_subject.result(Role::FlightTime);
    if (!flight || bounces == 0 || !isZero(m_slope) || !std::ranges::all_of(motion.impacts, &Impact::onGround))
        return;
    const double start = motion.impacts[bounces - 1].before.t;
    const Expr e = m_subject.parameter(Role::Restitution);
    const Expr rebound = m_subject.helper({at.key + ":w", "w", Unit::Speed, "", Hue::Vertical, Axis::Vertical},
                                          motion.at(start).velocity.y);
    const Expr since = m_subject.helper({at.key + ":since", "t_b", Unit::Second, ""}, at.state.t - start);
    const Expr factor = toThePower(e, bounces);
    m_subject.add(formulaRule("rebound:" + at.key, rebound, -(factor * verticalVelocity(*m_subject.landing())),
                              {Tr::tr("Newton's law of restitution gives the vertical velocity after bounce %1"),
                               {static_cast<double>(bounces)}}),
                  start, start);
    const Expr earlier =
        bounces == 1 ? Expr(0) : sumOfBounces(firstBounceOf(m_subject), e, static_cast<double>(bounces - 1));
    m_subject.add(formulaRule("since:" + at.key, channel(at, Role::Time), *flight + earlier + since,
                              {Tr::tr("Let %1 be the time since the last bounce"), {since}}),
                  at.state.t, start);
    if (const Expr kept = keptAlong(); kept->op != Op::Number) {
        const Expr hops = bounces == 1 ? Expr(0)
                                       : sumOfBounces(kept * m_ux * firstBounceOf(m_subject), e * kept,
                                                      static_cast<double>(bounces - 1));
        m_subject.add(formulaRule("across:" + at.key, channel(at, Role::X),
                                  m_x0 + m_ux * *flight + hops + horizontalVelocity(at) * since,
                                  {Tr::tr("Each bounce multiplies the horizontal velocity by %1"), {kept}}),
                      at.state.t, start);
    }
    addVertical(at, {m_ground, rebound, since, start});
}

} // namespace arcwise::solution
