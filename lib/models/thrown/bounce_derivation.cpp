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
    Expr time = w.result(FlightTime);
    Expr g = w.parameter(Gravity);
    bool level = first.onGround && values[Slope] == 0;
    Expr closing = known("w_0", Unit::Speed, Hue::Velocity, -dot(first.before.velocity, first.normal));
    Expr rising = known("w_1", Unit::Speed, Hue::Velocity, dot(motion.at(first.before.t).velocity, first.normal));

    void surface() {
        const State start = motion.derivedPart().at(0);
        w.step(ModelTr::tr("Meeting the surface"),
               ModelTr::tr("Only the motion square on to the surface decides when the two meet."));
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
                      ModelTr::tr("How far the launch is from the surface's line"));
            const Expr away = given("v_n", Unit::Speed, Hue::Velocity, dot(start.velocity, first.normal),
                                    ModelTr::tr("The part of the launch velocity that points away from it"));
            const Expr pull = given("g_n", Unit::Acceleration, Hue::Force, -dot(start.acceleration, first.normal),
                                    ModelTr::tr("The part of gravity that points towards it"));
            w.law(gap + away * time, half() * pull * square(time),
                  {ModelTr::tr("At the impact the distance from the line is zero")});
            if (isZero(pull))
                w.conclude(time, -(gap / away), why::alone(time));
            else
                w.define(time, (away + root(square(away) + 2 * pull * gap)) / pull,
                         {ModelTr::tr("The quadratic formula, with the sign for which it is closing in")});
        } else {
            w.numerical(time, why::bySolver());
        }
        w.numerical(w.result(Range), {ModelTr::tr("How far across it is then")});
        w.draw(Scene{{labelledDot(first.before.position, Hue::Angle, captionOf(time))}});
    }

    void rebound() {
        w.step(ModelTr::tr("The rebound"), ModelTr::tr("The velocity along the surface is kept. The part square on to "
                                                       "it turns round, and shrinks by the factor e."));
        w.numerical(closing, {level ? ModelTr::tr("The downward speed at the first impact")
                                    : ModelTr::tr("The speed square on to the surface at the first impact")});
        w.start(rising / closing, e, {ModelTr::tr("Newton's law of restitution")});
        w.conclude(rising, e * closing, why::multiplyBy(closing));
        const Expr m = w.parameter(Mass);
        const Vec3 after = motion.at(first.before.t).velocity;
        const Expr lost =
            known("E_lost", Unit::Joule, Hue::Ink,
                  values[Mass] * difference(dot(first.before.velocity, first.before.velocity), dot(after, after)) / 2);
        if (e.number() == 1)
            return;
        w.start(lost, half() * m * square(closing) - half() * m * square(rising),
                {ModelTr::tr("Only that part's kinetic energy changes")});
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
        w.step(ModelTr::tr("The heights of the bounces"),
               ModelTr::tr("Each bounce starts e times as fast as the one before, so it is e² times as high: a "
                           "geometric sequence."));
        if (!level)
            w.define(pull, g * cosine(w.parameter(Slope)), {ModelTr::tr("The part of gravity that points towards it")});
        const Expr firstHeight = w.define(heightOfHop(1), square(rising) / (2 * pull),
                                          {ModelTr::tr("It rises until gravity has taken all of %1"), {rising}});
        if (motion.impacts.size() < 3)
            return;
        w.start(heightOfHop(2), square(e * rising) / (2 * pull),
                {ModelTr::tr("It lands as fast as it left, and rebounds e times as fast")});
        w.conclude(heightOfHop(2), square(e) * firstHeight, why::substitute(firstHeight));
        if (motion.impacts.size() > 3)
            w.define(heightOfHop(3), power(e, 4) * firstHeight, {ModelTr::tr("The same factor again")});
    }

    void totals(const Expr& pull) {
        const Expr total = w.result(Role::TotalTime);
        const Expr n = w.parameter(Bounces);
        const bool endless = std::pow(e.number(), bounces) < 1e-9;
        w.step(ModelTr::tr("The total time"),
               endless
                   ? ModelTr::tr("Each bounce lasts e times as long as the one before. There is no last one, yet their "
                                 "times have a finite sum.")
                   : ModelTr::tr("Each of the N bounces lasts e times as long as the one before: a geometric series."));
        const Expr hop = w.define(known("t_1", Unit::Second, Hue::Ink, motion.impacts[1].before.t - first.before.t),
                                  2 * rising / pull, {ModelTr::tr("Up and down again")});
        const Expr sum = known("S", Unit::Second, Hue::Ink, motion.duration - first.before.t);
        const Expr unused = endless ? Expr(0) : power(e, n);
        if (e.number() == 1) {
            w.define(sum, n * hop, {ModelTr::tr("All the bounces are alike")});
        } else {
            w.remark({ModelTr::tr("Call the sum S = t₁ + et₁ + e²t₁ + …")});
            w.start(
                e * sum, sum - hop + unused * hop,
                {endless
                     ? ModelTr::tr("Multiplying by e moves every term on by one, so only the first is missing")
                     : ModelTr::tr(
                           "Multiplying by e moves every term on by one: the first goes, and a new last one comes")});
            w.move(sum - e * sum, hop - unused * hop, {ModelTr::tr("Move the terms with %1 across"), {sum}});
            w.move(sum * (1 - e), hop * (1 - unused), why::takeOut(sum));
            w.conclude(sum, hop * (1 - unused) / (1 - e), why::divideBy(1 - e));
        }
        w.define(total, (first.before.t == 0 ? Expr(0) : time) + sum, {ModelTr::tr("Add the first flight")});
        const double across = Launch(values).velocity.x;
        if (!level)
            w.numerical(w.result(Role::TotalRange), {ModelTr::tr("How far across it is then")});
        else if (across != 0)
            w.define(w.result(Role::TotalRange), known("v_0x", Unit::Speed, Hue::Horizontal, across) * total,
                     {ModelTr::tr("No impact changes the velocity across")});
    }

    void bySolver() {
        w.step(ModelTr::tr("The later bounces"),
               ModelTr::tr("Each flight starts from a rebound, and the solver follows them one by one."));
        w.numerical(w.result(Role::TotalTime), why::bySolver());
        w.numerical(w.result(Role::TotalRange), {ModelTr::tr("How far across it is then")});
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
