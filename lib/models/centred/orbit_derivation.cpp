// The derivation of an orbit.
#include "models/centred/orbit.h"

namespace arcwise::orbit {
using namespace centred;
namespace {

void deriveConic(Working& w, const Run& run, const Expr& energy, const Expr& momentum) {
    const Expr gm = w.parameter(Strength);
    const Expr m = w.parameter(Mass);
    const Expr e = w.result(Eccentricity);
    const bool bound = run.motion.results[Period].has_value();
    w.step(ModelTr::tr("The shape of the path"),
           bound ? ModelTr::tr("The energy is negative, so the path is an ellipse with the body at one focus.")
           : e.number() == 1 && momentum.number() != 0
               ? ModelTr::tr("The energy is exactly zero, so the path is a parabola: it just escapes.")
               : ModelTr::tr("The energy is not negative, so it escapes, along a hyperbola or a straight line."));
    const Expr p = w.let("p", Unit::Metre, Hue::Other, square(momentum) / (gm * square(m)));
    w.define(e, root(1 + 2 * energy * p / (gm * m)));
    w.define(w.result(Periapsis), p / (1 + e));
    if (!bound)
        return;
    w.step(ModelTr::tr("Kepler's third law"),
           ModelTr::tr("The energy alone fixes the size of the ellipse, and the size fixes the period."));
    const Expr a = w.let("a", Unit::Metre, Hue::Other, -(gm * m / (2 * energy)));
    w.define(w.result(Apoapsis), a * (1 + e));
    w.define(w.result(Period), 2 * pi() * root(power(a, 3) / gm));
}

} // namespace

Derivation derive(const Run& run) {
    Working w(run);
    const Expr gm = w.parameter(Strength);
    const Expr m = w.parameter(Mass);
    const Expr r = w.channel("r");
    const bool inside = entersBody(run.values());
    if (inside) {
        w.step(ModelTr::tr("Newton's second law"),
               ModelTr::tr("Outside the body gravity falls with the square of the distance. "
                           "Inside, this model holds it at its surface value."));
        w.let("g_R", Unit::Acceleration, Hue::Force, gm / square(w.parameter(BodyRadius)));
    } else {
        w.step(
            ModelTr::tr("Newton's second law"),
            ModelTr::tr("Gravity points at the centre and falls with the square of the distance. The mass cancels."));
        w.law(m * w.vector("*a", &State::acceleration), -(gm * m / power(r, 3) * w.vector("*r", &State::position)));
    }
    const Expr momentum = symbol({"L", "L", Unit::AngularMomentum, "", Hue::Angle},
                                 w.channel("angular_momentum").evaluate({&run.motion, 0}));
    const Expr r0 = conserveMomentum(w, momentum);
    w.step(ModelTr::tr("Equal areas in equal times"),
           ModelTr::tr(
               "The line to the body sweeps out area at a steady rate, because the angular momentum is constant."));
    w.let("A", Unit::SquareMetre, Hue::Angle, magnitude(momentum) / (2 * m) * w.channel("t"));
    w.step(
        ModelTr::tr("Circular and escape speed"),
        ModelTr::tr(
            "At the first, gravity is just enough to bend the path into a circle. At the second, the energy is zero."));
    w.define(w.result(CircularSpeed), root(gm / r0));
    w.define(w.result(EscapeSpeed), root(2 * gm / r0));
    w.step(ModelTr::tr("Energy is constant"),
           ModelTr::tr("Potential energy is zero far away and negative near the body."));
    const Expr energy = w.let("E", Unit::Joule, Hue::Ink, half() * m * square(w.parameter(Speed)) - gm * m / r0);
    if (!inside)
        w.law(half() * m * square(w.channel("speed")) - gm * m / r, energy);
    deriveConic(w, run, energy, momentum);
    w.step(ModelTr::tr("Position in time"),
           inside ? ModelTr::tr("The lines above describe the starting conic. The path leaves it "
                                "inside the body, where the solver follows it in small steps.")
                  : ModelTr::tr("Kepler's equation gives the time for each place. No formula turns "
                                "it round, so the solver finds the place for each time."));
    w.numerical(w.channel("x"));
    w.numerical(w.channel("y"));
    if (run.motion.ending == Ending::Collided)
        w.numerical(w.result(EndTime));
    return w.finish();
}

} // namespace arcwise::orbit
