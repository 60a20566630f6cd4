// The derivation of a throw in air.
#include "models/thrown/drag.h"
#include "models/thrown/projectile.h"

namespace arcwise::drag {
using namespace thrown;
namespace {

struct AirSteps {
    const Run& run;
    Working w{run};
    const Values& values = run.values();
    Air air = airOf(values);
    Expr m = w.parameter(Mass);
    Expr g = w.parameter(Gravity);
    Expr t = w.channel("t");
    Expr wind = w.parameter(Wind);
    Expr terminal = w.result(TerminalSpeed);
    Expr acceleration = w.vector("*a", &State::acceleration);

    Expr relativeVelocity() {
        Expr velocity = w.vector("*v", &State::velocity);
        if (air.wind == 0)
            return velocity;
        w.step(ModelTr::tr("Velocity through the air"),
               ModelTr::tr("Drag depends on how the body moves through the air, so take away the wind."));
        return w.let("*u", Unit::Speed, Hue::Velocity, velocity - tuple({wind, 0}));
    }

    Expr throughAir(const Expr& across) const { return air.wind == 0 ? across : across - wind; }
    Expr drifted(const Expr& change) const {
        return air.wind == 0 ? w.parameter(X0) + change : w.parameter(X0) + wind * t + change;
    }

    void linear() {
        const Expr u = relativeVelocity();
        const Expr b = w.parameter(LinearCoefficient);
        w.step(ModelTr::tr("Newton's second law"),
               ModelTr::tr("Two forces act: the weight, and a drag in proportion to the velocity."));
        w.law(m * acceleration, m * tuple({0, -g}) - b * u);
        const Expr tau = w.let("τ", Unit::Second, Hue::Other, m / b);
        w.step(ModelTr::tr("Terminal speed"),
               ModelTr::tr("A falling body stops speeding up when the drag equals its weight."));
        w.law(b * terminal, m * g);
        w.define(terminal, m * g / b);
        const auto [v0x, v0y] = splitVelocity(w, values);
        w.step(ModelTr::tr("Velocity in time"),
               ModelTr::tr("Each part closes on its final value by the same factor in every second."));
        const Expr left = w.let("q", Unit::None, Hue::Ink, call(Function::Exp, {-(t / tau)}));
        w.define(w.channel("vx"), air.wind == 0 ? v0x * left : wind + (v0x - wind) * left);
        w.define(w.channel("vy"), (v0y + terminal) * left - terminal);
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("The distance covered is the area under each velocity graph."));
        w.define(w.channel("x"), drifted(throughAir(v0x) * tau * (1 - left)));
        w.define(w.channel("y"), w.parameter(Height) + (v0y + terminal) * tau * (1 - left) - terminal * t);
    }

    void quadratic() {
        w.step(ModelTr::tr("The drag constant"), ModelTr::tr("Size, shape, air and mass act only through one number."));
        const Expr area = w.let("S", Unit::SquareMetre, Hue::Other, pi() * square(w.parameter(Diameter)) / 4);
        const Expr drag = w.parameter(AirDensity) * w.parameter(DragCoefficient) * area;
        const Expr k = w.let("k", Unit::PerMetre, Hue::Other, drag / (2 * m));
        const Expr u = relativeVelocity();
        w.step(ModelTr::tr("Newton's second law"),
               ModelTr::tr("Two forces act: the weight, and a drag that grows with the square of the speed."));
        w.law(m * acceleration, m * tuple({0, -g}) - half() * drag * magnitude(u) * u);
        w.define(acceleration, tuple({0, -g}) - k * magnitude(u) * u);
        w.step(ModelTr::tr("Terminal speed"),
               ModelTr::tr("A falling body stops speeding up when the drag equals its weight."));
        w.law(k * square(terminal), g);
        w.define(terminal, root(g / k));
        const auto [v0x, v0y] = splitVelocity(w, values);
        if (air.gravity == 0) {
            weightless(k, v0x, v0y, u);
            return;
        }
        w.step(ModelTr::tr("No formula for the path"),
               ModelTr::tr("The speed ties the x and y equations together, so they have no closed solution. The solver "
                           "follows them in small steps. With g = 0 there is a formula."));
        w.numerical(w.channel("x"));
        w.numerical(w.channel("y"));
    }

    void weightless(const Expr& k, const Expr& v0x, const Expr& v0y, const Expr& u) {
        w.step(ModelTr::tr("Slowing with no gravity"),
               ModelTr::tr("The direction through the air never changes, and one over the speed grows steadily."));
        const Expr u0 = w.let("u_0", Unit::Speed, Hue::Velocity, root(square(throughAir(v0x)) + square(v0y)));
        w.identity(magnitude(u), u0 / (1 + k * u0 * t));
        if (u0.number() == 0)
            return;
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("The distance grows like a logarithm: ever more slowly, but without end."));
        const Expr distance = w.let("D", Unit::Metre, Hue::Ink, call(Function::Ln, {1 + k * u0 * t}) / k);
        w.define(w.channel("x"), drifted(throughAir(v0x) / u0 * distance));
        w.define(w.channel("y"), w.parameter(Height) + v0y / u0 * distance);
    }

    void landing() {
        if (run.motion.ending != Ending::Landed)
            return;
        w.step(ModelTr::tr("Landing and apex"),
               ModelTr::tr("These come from the solver, which finds the moments when the path "
                           "meets the ground and stops rising."));
        for (const int result : {FlightTime, Range, ApexHeight, ImpactSpeed})
            w.numerical(w.result(result));
    }
};

} // namespace

Derivation derive(const Run& run) {
    AirSteps steps{run};
    if (steps.air.quadratic > 0)
        steps.quadratic();
    else if (steps.air.linear > 0)
        steps.linear();
    else
        return projectile::derive(run);
    steps.landing();
    return steps.w.finish();
}

} // namespace arcwise::drag
