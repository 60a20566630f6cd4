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
                   ModelTr::tr("Outside the body gravity falls with the square of the distance. Inside, this model "
                               "holds it at its surface value."));
            w.let("g_R", Unit::Acceleration, Hue::Force, gm / square(w.parameter(BodyRadius)),
                  {ModelTr::tr("The pull on each kilogram at the surface. It points at the centre")});
        } else {
            w.step(ModelTr::tr("Newton's second law"),
                   ModelTr::tr(
                       "Gravity points at the centre and falls with the square of the distance. The mass cancels."));
            const Expr a = w.vector("*a", &State::acceleration);
            const Expr place = w.vector("*r", &State::position);
            w.start(struck(m) * a, -(gm * struck(m) / square(r) * (place / r)),
                    {ModelTr::tr("The size of the force, times the direction to the centre")});
            w.law(a, -(gm / power(r, 3) * place), why::cancel(m), true);
        }
        w.name("law");
    }

    void areas() {
        w.step(ModelTr::tr("Equal areas in equal times"),
               ModelTr::tr(
                   "The line to the body sweeps out area at a steady rate, because the angular momentum is constant."));
        w.start(
            half() * magnitude(w.channel("x") * w.channel("vy") - w.channel("y") * w.channel("vx")),
            sizeOf(momentum) / (2 * m),
            {ModelTr::tr("Each second it sweeps a thin triangle: half the distance times the sideways speed. Use %1"),
             {citation("momentum")}});
        w.let("A", Unit::SquareMetre, Hue::Angle, sizeOf(momentum) / (2 * m) * w.channel("t"),
              {ModelTr::tr("A steady rate adds the same amount every second")});
    }

    void speeds() {
        const Expr circular = w.result(CircularSpeed);
        const Expr escape = w.result(EscapeSpeed);
        w.step(ModelTr::tr("Circular and escape speed"),
               ModelTr::tr("At the first, gravity is just enough to bend the path into a circle. At the second, the "
                           "energy is zero."));
        w.start(struck(m) * square(circular) / r0, gm * struck(m) / square(r0),
                {ModelTr::tr("The force that a circle needs is that of gravity")});
        w.move(square(circular), gm / r0, why::multiplyBy(r0));
        w.conclude(circular, root(gm / r0), why::squareRoot());
        w.start(half() * struck(m) * square(escape), gm * struck(m) / r0,
                {ModelTr::tr("The kinetic energy just pays for the climb to far away")});
        w.move(square(escape), 2 * gm / r0, why::multiplyBy(2));
        w.conclude(escape, root(2 * gm / r0), why::squareRoot());
    }

    void conserveEnergy() {
        w.step(ModelTr::tr("Energy is constant"),
               ModelTr::tr("Potential energy is zero far away and negative near the body."));
        energy = w.let("E", Unit::Joule, Hue::Ink, half() * m * square(w.term(Speed)) - gm * m / r0,
                       {ModelTr::tr("Kinetic plus potential energy")});
        if (!inside)
            w.law(half() * m * square(w.channel("speed")) - gm * m / r, energy,
                  {ModelTr::tr("It keeps that value all the way")});
    }

    void periapsis() {
        const Expr ratio = p / nearest;
        const Expr scaled = 2 * energy * p / (gm * m);
        w.start(half() * m * square(momentum / (m * nearest)) - gm * m / nearest, energy,
                {ModelTr::tr("At its nearest it moves only sideways, so %1 gives its speed. Put that into the energy"),
                 {citation("momentum")}});
        w.move(gm * m * p / (2 * square(nearest)) - gm * m / nearest, energy,
               {ModelTr::tr("Write the first term with %1"), {p}});
        w.move(square(ratio) - 2 * ratio, scaled, why::multiplyBy(2 * p / (gm * m)));
        w.move(square(ratio - 1), 1 + scaled, {ModelTr::tr("Add 1 to complete the square")});
        w.law(square(e), 1 + scaled, {ModelTr::tr("The root of the right side is called the eccentricity")});
        w.name("eccentricity squared");
        w.start(ratio, 1 + e,
                {ModelTr::tr("The positive root is the nearest point, and the negative one the farthest")});
        w.conclude(nearest, p / (1 + e), why::alone(nearest));
    }

    void eccentricity() {
        w.step(ModelTr::tr("Eccentricity"), ModelTr::tr("Near a circle the two terms of its square almost cancel. "
                                                        "Written from the start, it is a sum of squares."));
        const double outward =
            difference(first.position.x * first.velocity.x, -first.position.y * first.velocity.y) / r0.number();
        const Expr vr =
            outward == 0
                ? Expr(0)
                : w.define(known("v_r", Unit::Speed, Hue::Velocity, outward),
                           w.parameter(Speed) * (w.term(X0) * w.cosineOf(Angle) + w.term(Y0) * w.sineOf(Angle)) / r0,
                           {ModelTr::tr("The outward part of the first velocity")});
        w.start(energy, half() * m * (square(vr) + gm * p / square(r0)) - gm * m / r0,
                {ModelTr::tr("In %1, write the sideways part of the speed with %2"), {citation(energy), p}});
        w.start(square(e), 1 + p * square(vr) / gm + square(p / r0) - 2 * (p / r0),
                {ModelTr::tr("Put that into %1, and multiply out"), {citation("eccentricity squared")}});
        w.move(square(e), square(p / r0 - 1) + p * square(vr) / gm,
               {ModelTr::tr("Three of the terms are a perfect square")});
        w.conclude(e, isZero(vr) ? magnitude(p / r0 - 1) : root(square(p / r0 - 1) + p * square(vr) / gm),
                   why::squareRoot());
    }

    void shape() {
        w.step(ModelTr::tr("The shape of the path"),
               momentum.number() == 0
                   ? ModelTr::tr("With no angular momentum it moves along a straight line through the centre.")
               : bound ? ModelTr::tr("The energy is negative, so the path is an ellipse with the body at one focus.")
               : e.number() == 1
                   ? ModelTr::tr("The energy is exactly zero, so the path is a parabola: it just escapes.")
                   : ModelTr::tr("The energy is positive, so it escapes along a hyperbola."));
        if (momentum.number() == 0) {
            w.define(e, 1, {ModelTr::tr("A line is the thinnest of all conics")});
            w.define(nearest, 0, {ModelTr::tr("It passes through the centre")});
            return;
        }
        p = w.let("p", Unit::Metre, Hue::Other, square(momentum) / (gm * square(m)),
                  {ModelTr::tr("A length: the radius of the circle that has this angular momentum")});
        periapsis();
        eccentricity();
    }

    void thirdLaw() {
        const Expr a = known("a", Unit::Metre, Hue::Other, (nearest.number() + run.motion.result(Apoapsis)) / 2);
        const Expr period = w.result(Period);
        const bool straight = isZero(p);
        w.step(ModelTr::tr("Kepler's third law"),
               ModelTr::tr("The energy alone fixes the size of the ellipse, and the size fixes the period."));
        if (!straight) {
            w.start(2 * a, p / (1 + e) + p / (1 - e),
                    {ModelTr::tr("The long axis is the nearest distance plus the farthest")});
            w.move(a, p / (1 - square(e)), {ModelTr::tr("Add the fractions, and halve")});
            w.move(a, -(struck(p) * gm * m / (2 * energy * struck(p))),
                   why::substitute(square(e), "eccentricity squared"));
        }
        w.conclude(a, -(gm * m / (2 * energy)),
                   straight ? Reason{ModelTr::tr("Half the distance at which all its energy is potential")}
                            : why::cancel(p));
        w.define(w.result(Apoapsis), 2 * a - (straight ? Expr(0) : nearest),
                 {ModelTr::tr("The rest of the long axis")});
        if (!straight) {
            w.start(
                sizeOf(momentum) / (2 * m) * period, pi() * a * root(a * p),
                {ModelTr::tr(
                     "In one period %1 sweeps the whole ellipse: π times its half axes, of which the short one is %2"),
                 {citation("A"), root(a * p)}});
            w.move(root(gm) * struck(root(p)) / 2 * period, pi() * a * root(a) * struck(root(p)),
                   {ModelTr::tr("Write the angular momentum with %1 from %2"), {p, citation(p)}});
        }
        w.conclude(period, 2 * pi() * root(power(a, 3) / gm),
                   straight ? Reason{ModelTr::tr("The same as for any ellipse of this length")} : why::alone(period));
    }

    void position() {
        w.step(ModelTr::tr("Position in time"),
               inside ? ModelTr::tr("The lines above describe the starting conic. The path leaves it inside the body, "
                                    "where the solver follows it in small steps.")
                      : ModelTr::tr("Kepler's equation gives the time for each place. No formula turns it round, so "
                                    "the solver finds the place for each time."));
        w.restOn("law");
        addNumericalSolution(w);
        if (run.motion.ending == Ending::Collided)
            w.numerical(w.result(EndTime), {ModelTr::tr("When it meets the surface")});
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
