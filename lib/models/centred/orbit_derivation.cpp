// The derivation of an orbit.
#include "models/centred/orbit.h"
#include "models/shared/shared_steps.h"

namespace arcwise::orbit {

using namespace centred;

namespace {

struct OrbitSteps {
    const Run& run;
    Working w{run};
    State first = startOf(run.values());
    Expr gm = w.parameter(Strength);
    Expr m = w.parameter(Mass);
    Expr r = w.channel("r");
    Expr e = w.result(Eccentricity);
    Expr nearest = w.result(Periapsis);
    Expr momentum = known("L", Unit::AngularMomentum, Hue::Angle,
                          w.channel("angular_momentum").evaluate({&run.motion, 0}).number());
    Expr r0 = 0;
    Expr energy = 0;
    Expr p = 0;
    bool inside = entersBody(run.values());
    bool bound = run.motion.results[Period].has_value();

    void law() {
        if (inside) {
            w.step(ModelTr::tr("Newton's second law"),
                   ModelTr::tr("Outside the central body, gravity obeys the inverse-square law. Inside, this model "
                               "keeps it at its surface value."));
            w.let("g_R", Unit::Acceleration, Hue::Force, gm / square(w.parameter(BodyRadius)),
                  {ModelTr::tr("The gravitational field strength at the surface, directed towards the centre")});
        } else {
            w.step(
                ModelTr::tr("Newton's second law"),
                ModelTr::tr(
                    "Gravity acts towards the centre and obeys the inverse-square law. The satellite's mass cancels."));
            const Expr a = w.vector("*a", &State::acceleration);
            const Expr place = w.vector("*r", &State::position);
            w.start(struck(m) * a, -(gm * struck(m) / square(r) * (place / r)),
                    {ModelTr::tr("The magnitude of the force, times the unit vector towards the centre")});
            w.law(a, -(gm / power(r, 3) * place), why::cancel(m), true);
        }
        w.name("law");
    }

    void areas() {
        w.step(ModelTr::tr("Equal areas in equal times"),
               ModelTr::tr("The line from the central body to the satellite sweeps out area at a constant rate, "
                           "because angular momentum is conserved."));
        w.start(half() * magnitude(w.channel("x") * w.channel("vy") - w.channel("y") * w.channel("vx")),
                sizeOf(momentum) / (2 * m),
                {ModelTr::tr("The area swept per second is ½ × distance × transverse velocity. Use %1"),
                 {citation("momentum")}});
        w.let("A", Unit::SquareMetre, Hue::Angle, sizeOf(momentum) / (2 * m) * w.channel("t"),
              {ModelTr::tr("Integrate a constant rate of change")});
    }

    void speeds() {
        const Expr circular = w.result(CircularSpeed);
        const Expr escape = w.result(EscapeSpeed);
        w.step(ModelTr::tr("Circular orbit speed and escape speed"),
               ModelTr::tr("In a circular orbit, gravity provides the centripetal force. At the escape speed, the "
                           "total energy is zero."));
        w.start(struck(m) * square(circular) / r0, gm * struck(m) / square(r0),
                {ModelTr::tr("Gravity provides the centripetal force")});
        w.move(square(circular), gm / r0, why::multiplyBy(r0));
        w.conclude(circular, root(gm / r0), why::squareRoot());
        w.start(half() * struck(m) * square(escape), gm * struck(m) / r0,
                {ModelTr::tr("The kinetic energy equals the work needed to reach infinity")});
        w.move(square(escape), 2 * gm / r0, why::multiplyBy(2));
        w.conclude(escape, root(2 * gm / r0), why::squareRoot());
    }

    void conserveEnergy() {
        w.step(ModelTr::tr("Conservation of energy"),
               ModelTr::tr("Gravitational potential energy is zero at infinity, and negative at any finite distance."));
        energy = w.let("E", Unit::Joule, Hue::Ink, half() * m * square(w.term(Speed)) - gm * m / r0,
                       {ModelTr::tr("Kinetic energy plus potential energy")});
        if (!inside)
            w.law(half() * m * square(w.channel("speed")) - gm * m / r, energy,
                  {ModelTr::tr("The total energy is constant")});
    }

    void periapsis() {
        const Expr ratio = p / nearest;
        const Expr scaled = 2 * energy * p / (gm * m);
        w.start(half() * m * square(momentum / (m * nearest)) - gm * m / nearest, energy,
                {ModelTr::tr("At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the "
                             "energy equation"),
                 {citation("momentum")}});
        w.move(gm * m * p / (2 * square(nearest)) - gm * m / nearest, energy,
               {ModelTr::tr("Write the first term in terms of %1"), {p}});
        w.move(square(ratio) - 2 * ratio, scaled, why::multiplyBy(2 * p / (gm * m)));
        w.move(square(ratio - 1), 1 + scaled, {ModelTr::tr("Add 1 to complete the square")});
        w.law(square(e), 1 + scaled,
              {ModelTr::tr("Define the eccentricity as the square root of the right-hand side")});
        w.name("eccentricity squared");
        w.start(ratio, 1 + e,
                {ModelTr::tr("The positive root gives the periapsis, and the negative root the apoapsis")});
        w.conclude(nearest, p / (1 + e), why::alone(nearest));
    }

    void eccentricity() {
        w.step(ModelTr::tr("Eccentricity"),
               ModelTr::tr("For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial "
                           "values, e² is a sum of squares."));
        const double outward =
            difference(first.position.x * first.velocity.x, -first.position.y * first.velocity.y) / r0.number();
        const Expr vr =
            outward == 0
                ? Expr(0)
                : w.define(known("v_r", Unit::Speed, Hue::Velocity, outward),
                           w.parameter(Speed) * (w.term(X0) * w.cosineOf(Angle) + w.term(Y0) * w.sineOf(Angle)) / r0,
                           {ModelTr::tr("Radial component of the initial velocity")});
        w.start(energy, half() * m * (square(vr) + gm * p / square(r0)) - gm * m / r0,
                {ModelTr::tr("In %1, write the transverse component in terms of %2"), {citation(energy), p}});
        w.start(square(e), 1 + p * square(vr) / gm + square(p / r0) - 2 * (p / r0),
                {ModelTr::tr("Substitute into %1, and expand"), {citation("eccentricity squared")}});
        w.move(square(e), square(p / r0 - 1) + p * square(vr) / gm,
               {ModelTr::tr("Three of the terms form a perfect square")});
        w.conclude(e, isZero(vr) ? magnitude(p / r0 - 1) : root(square(p / r0 - 1) + p * square(vr) / gm),
                   why::squareRoot());
    }

    void shape() {
        w.step(ModelTr::tr("Equation of the trajectory"),
               momentum.number() == 0
                   ? ModelTr::tr(
                         "With zero angular momentum the satellite moves along a straight line through the centre.")
               : bound
                   ? ModelTr::tr(
                         "The total energy is negative, so the orbit is an ellipse with the central body at one focus.")
               : e.number() == 1
                   ? ModelTr::tr(
                         "The total energy is zero, so the trajectory is a parabola and the satellite just escapes.")
                   : ModelTr::tr("The total energy is positive, so the satellite escapes along a hyperbola."));
        if (momentum.number() == 0) {
            w.define(e, 1, {ModelTr::tr("A straight line is a degenerate conic")});
            w.define(nearest, 0, {ModelTr::tr("The particle passes through the centre")});
            return;
        }
        p = w.let("p", Unit::Metre, Hue::Other, square(momentum) / (gm * square(m)),
                  {ModelTr::tr("The semi-latus rectum: the radius of the circular orbit with this angular momentum")});
        periapsis();
        eccentricity();
    }

    void thirdLaw() {
        const Expr a =
            symbol({"a", "a", Unit::Metre, ModelTr::tr("The total energy gives the semi-major axis"), Hue::Other},
                   (nearest.number() + run.motion.result(Apoapsis)) / 2);
        const Expr period = w.result(Period);
        const bool straight = isZero(p);
        w.step(
            ModelTr::tr("Kepler's third law"),
            ModelTr::tr("The energy determines the semi-major axis, and the semi-major axis determines the period."));
        if (!straight) {
            w.start(2 * a, p / (1 + e) + p / (1 - e),
                    {ModelTr::tr("The major axis is the periapsis distance plus the apoapsis distance")});
            w.move(a, p / (1 - square(e)), {ModelTr::tr("Add the fractions, and divide by 2")});
            w.move(a, -(struck(p) * gm * m / (2 * energy * struck(p))),
                   why::substitute(square(e), "eccentricity squared"));
        }
        w.conclude(a, -(gm * m / (2 * energy)),
                   straight ? Reason{ModelTr::tr("Half the distance at which all the energy is potential")}
                            : why::cancel(p));
        w.define(w.result(Apoapsis), 2 * a - (straight ? Expr(0) : nearest),
                 {ModelTr::tr("The rest of the major axis")});
        if (!straight) {
            w.start(sizeOf(momentum) / (2 * m) * period, pi() * a * root(a * p),
                    {ModelTr::tr("In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, "
                                 "and the semi-minor axis is %2"),
                     {citation("A"), root(a * p)}});
            w.move(root(gm) * struck(root(p)) / 2 * period, pi() * a * root(a) * struck(root(p)),
                   {ModelTr::tr("Write the angular momentum in terms of %1, using %2"), {p, citation(p)}});
        }
        w.conclude(period, 2 * pi() * root(power(a, 3) / gm),
                   straight ? Reason{ModelTr::tr("The period depends only on the semi-major axis")}
                            : why::alone(period));
    }

    void position() {
        w.step(ModelTr::tr("Position at time t"),
               inside ? ModelTr::tr("The steps above describe the initial conic. Inside the central body the "
                                    "trajectory leaves it, and is found by numerical integration.")
                      : ModelTr::tr("Kepler's equation gives the time at each position. It cannot be rearranged for "
                                    "the position, so it is solved numerically."));
        w.restOn("law");
        addNumericalSolution(w);
        if (run.motion.ending == Ending::Collided)
            w.numerical(w.result(EndTime), {ModelTr::tr("Time of impact with the surface")});
    }
};

} // namespace

Derivation derive(const Run& run) {
    OrbitSteps steps{run};
    steps.law();
    steps.r0 = conserveMomentum(steps.w, steps.momentum);
    steps.areas();
    steps.speeds();
    steps.conserveEnergy();
    steps.shape();
    if (steps.bound)
        steps.thirdLaw();
    steps.position();
    return steps.w.finish();
}

} // namespace arcwise::orbit
