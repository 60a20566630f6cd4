// The derivation after the first flight: the impact on a surface, the rebound, and the geometric series of bounces.
#include "models/shared/shared_steps.h"
#include "models/thrown/bouncing.h"

namespace arcwise::thrown {
namespace {

struct ImpactSteps {
    const Run& run;
    bool inVacuum;
    Working w{run};
    const Values& values = run.values();
    const Motion& motion = run.motion;
    const Impact& first = motion.impacts[0];
    double bounces = values[Bounces];
    Expr e = w.parameter(Restitution);
    Expr kept = w.parameter(RestitutionAlong);
    /// A body that falls straight onto the surface has no speed along it to lose.
    bool smooth = values[RestitutionAlong] == 1 ||
                  std::abs(cross(first.before.velocity, first.normal).z) <= 1e-9 * length(first.before.velocity);
    Expr time = w.result(FlightTime);
    Expr g = w.parameter(Gravity);
    bool level = first.onGround && values[Slope] == 0;
    Expr closing = known("w_0", Unit::Speed, Hue::Velocity, -dot(first.before.velocity, first.normal));
    Expr rising = known("w_1", Unit::Speed, Hue::Velocity, dot(motion.at(first.before.t).velocity, first.normal));

    void surface() {
        const State start = motion.derivedPart().at(0);
        w.step(ModelTr::tr("Impact with the surface"),
               ModelTr::tr("The time of impact depends only on the motion perpendicular to the surface."));
        if (inVacuum && first.before.t > 0) {
            const auto given = [&](const char* name, Unit unit, Hue hue, double value, const QString& what) {
                if (value == 0)
                    return Expr(0);
                const Expr quantity = known(name, unit, hue, value);
                w.numerical(quantity, {what});
                return quantity;
            };
            const Expr gap =
                given("d", Unit::Metre, Hue::Other, dot(start.position - first.before.position, first.normal),
                      ModelTr::tr("Perpendicular distance from the launch point to the surface"));
            const Expr away = given("v_n", Unit::Speed, Hue::Velocity, dot(start.velocity, first.normal),
                                    ModelTr::tr("Component of the initial velocity away from the surface"));
            const Expr pull = given("g_n", Unit::Acceleration, Hue::Force, -dot(start.acceleration, first.normal),
                                    ModelTr::tr("Component of g towards the surface"));
            w.law(gap + away * time, half() * pull * square(time),
                  {ModelTr::tr("At impact, the distance from the surface is zero")});
            if (isZero(pull))
                w.conclude(time, -(gap / away), why::alone(time));
            else
                w.define(
                    time, (away + root(square(away) + 2 * pull * gap)) / pull,
                    {ModelTr::tr("Quadratic formula, taking the root at which the ball is approaching the surface")});
        } else {
            w.numerical(time, why::bySolver());
        }
        w.numerical(w.result(Range), {ModelTr::tr("Horizontal displacement at that time")});
        w.draw(Scene{{labelledDot(first.before.position, Hue::Angle, captionOf(time))}});
    }

    void rebound() {
        w.step(ModelTr::tr("The rebound"),
               smooth ? ModelTr::tr("The velocity component parallel to the surface is unchanged. "
                                    "The perpendicular component is reversed and multiplied by e.")
                      : ModelTr::tr("The surface is rough, so it reduces the velocity component parallel to it. "
                                    "The perpendicular component is reversed and multiplied by e."));
        w.numerical(closing, {level ? ModelTr::tr("Vertical speed just before the first impact")
                                    : ModelTr::tr("Speed perpendicular to the surface just before the first impact")});
        w.start(rising / closing, e, {ModelTr::tr("Newton's law of restitution")});
        w.conclude(rising, e * closing, why::multiplyBy(closing));
        const Expr m = w.parameter(Mass);
        const Vec3 after = motion.at(first.before.t).velocity;
        const Expr lost =
            known("E_lost", Unit::Joule, Hue::Ink,
                  values[Mass] * difference(dot(first.before.velocity, first.before.velocity), dot(after, after)) / 2);
        if (!smooth) {
            const Expr along =
                known("s_0", Unit::Speed, Hue::Velocity, std::abs(cross(first.before.velocity, first.normal).z));
            w.define(along, root(square(w.result(ImpactSpeed)) - square(closing)),
                     {ModelTr::tr("Speed parallel to the surface just before the first impact")});
            w.define(known("s_1", Unit::Speed, Hue::Velocity, std::abs(cross(after, first.normal).z)), kept * along,
                     {ModelTr::tr("Speed parallel to the surface just after it")});
            w.define(lost, half() * m * (square(closing) * (1 - square(e)) + square(along) * (1 - square(kept))),
                     {ModelTr::tr("Each component loses kinetic energy")});
        }
        if (e.number() == 1 || !smooth)
            return;
        w.start(lost, half() * m * square(closing) - half() * m * square(rising),
                {ModelTr::tr("Only the perpendicular component changes")});
        w.move(lost, half() * m * square(closing) - half() * m * square(e) * square(closing), why::substitute(rising));
        w.conclude(lost, half() * m * square(closing) * (1 - square(e)), why::takeOut(half() * m * square(closing)));
    }

    /// The height of a hop, normal to the ground, as read from the motion.
    Expr heightOfHop(size_t hop) const {
        const State top = motion.at((motion.impacts[hop - 1].before.t + motion.impacts[hop].before.t) / 2);
        return known("h_" + QString::number(hop), Unit::Metre, Hue::Vertical,
                     dot(top.position - first.before.position, first.normal));
    }

    void heights(const Expr& pull) {
        w.step(ModelTr::tr("Heights of the bounces"),
               ModelTr::tr("Each rebound speed is e times the previous one, so each height is e² times the previous "
                           "one: a geometric sequence."));
        if (!level)
            w.define(pull, g * cosine(w.parameter(Slope)), {ModelTr::tr("Component of g towards the surface")});
        const Expr firstHeight =
            w.define(heightOfHop(1), square(rising) / (2 * pull),
                     {ModelTr::tr("At the highest point, the component %1 has decreased to zero"), {rising}});
        if (motion.impacts.size() < 3)
            return;
        w.start(heightOfHop(2), square(e * rising) / (2 * pull),
                {ModelTr::tr("The ball lands at the speed with which it left, and rebounds at e times that speed")});
        w.conclude(heightOfHop(2), square(e) * firstHeight, why::substitute(firstHeight));
        if (motion.impacts.size() > 3)
            w.define(heightOfHop(3), power(e, 4) * firstHeight, {ModelTr::tr("Multiply by the common ratio again")});
    }

    void totals(const Expr& pull) {
        const Expr total = w.result(Role::TotalTime);
        const Expr n = w.parameter(Bounces);
        const bool endless = std::pow(e.number(), bounces) < 1e-9;
        w.step(ModelTr::tr("Total time"),
               endless ? ModelTr::tr("Each bounce lasts e times as long as the previous one. The times form a "
                                     "geometric series with a finite sum to infinity.")
                       : ModelTr::tr("Each of the N bounces lasts e times as long as the previous one, so the times "
                                     "form a geometric series."));
        const Expr hop = w.define(known("t_1", Unit::Second, Hue::Ink, motion.impacts[1].before.t - first.before.t),
                                  2 * rising / pull, {ModelTr::tr("Time up plus time down")});
        const Expr sum = known("S", Unit::Second, Hue::Ink, motion.duration - first.before.t);
        const Expr unused = endless ? Expr(0) : power(e, n);
        if (e.number() == 1) {
            w.define(sum, n * hop, {ModelTr::tr("All the bounces take the same time")});
        } else {
            w.remark({ModelTr::tr("Let S = t₁ + et₁ + e²t₁ + …")});
            w.start(e * sum, sum - hop + unused * hop,
                    {endless ? ModelTr::tr("Multiplying by e gives the same series without its first term")
                             : ModelTr::tr("Multiplying by e removes the first term and adds a new last term")});
            w.move(sum - e * sum, hop - unused * hop, {ModelTr::tr("Collect the terms in %1 on the left"), {sum}});
            w.move(sum * (1 - e), hop * (1 - unused), why::takeOut(sum));
            w.conclude(sum, hop * (1 - unused) / (1 - e), why::divideBy(1 - e));
        }
        w.define(total, (first.before.t == 0 ? Expr(0) : time) + sum,
                 {ModelTr::tr("Add the time of the first flight")});
        const double across = Launch(values).velocity.x;
        if (!level)
            w.numerical(w.result(Role::TotalRange), {ModelTr::tr("Horizontal displacement at that time")});
        else if (across != 0 && !smooth)
            w.define(w.result(Role::TotalRange),
                     known("v_0x", Unit::Speed, Hue::Horizontal, across) *
                         ((first.before.t == 0 ? Expr(0) : time) +
                          kept * hop * (endless ? Expr(1) : 1 - power(e * kept, n)) / (1 - e * kept)),
                     {ModelTr::tr("The distances of the bounces form a geometric series with ratio %1"), {e * kept}});
        else if (across != 0)
            w.define(w.result(Role::TotalRange), known("v_0x", Unit::Speed, Hue::Horizontal, across) * total,
                     {ModelTr::tr("The impacts do not change the horizontal velocity")});
    }

    void bySolver() {
        w.step(ModelTr::tr("Later bounces"), ModelTr::tr("Each flight starts with the rebound velocity from the "
                                                         "previous impact, and is calculated numerically."));
        w.numerical(w.result(Role::TotalTime), why::bySolver());
        w.numerical(w.result(Role::TotalRange), {ModelTr::tr("Horizontal displacement at that time")});
    }
};

} // namespace

Derivation deriveImpacts(const Run& run, bool inVacuum) {
    ImpactSteps steps{run, inVacuum};
    const std::vector<Impact>& impacts = run.motion.impacts;
    if (!impacts[0].onGround)
        steps.surface();
    const bool rebounds = !run.motion.breaks.empty() && run.motion.breaks[0] == impacts[0].before.t &&
                          (impacts.size() < 2 || impacts[1].before.t > impacts[0].before.t);
    const bool reboundsAtLaunch = impacts[0].before.t == 0 && impacts.size() > 1 && impacts[1].before.t > 0;
    if (!rebounds && !reboundsAtLaunch)
        return steps.w.finish();
    steps.rebound();
    if (inVacuum && impacts.size() > 1 && std::ranges::all_of(impacts, &Impact::onGround) &&
        run.motion.ending == Ending::Landed) {
        const Expr pull = steps.level ? steps.g
                                      : known("g_n", Unit::Acceleration, Hue::Force,
                                              -dot(impacts[0].before.acceleration, impacts[0].normal));
        steps.heights(pull);
        steps.totals(pull);
    } else if (run.motion.ending != Ending::TimeLimit) {
        steps.bySolver();
    }
    return steps.w.finish();
}

} // namespace arcwise::thrown
