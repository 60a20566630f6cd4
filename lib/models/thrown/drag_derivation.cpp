// The derivation of a throw in air.
#include "models/shared/shared_steps.h"
#include "models/thrown/drag.h"
#include "models/thrown/projectile.h"

namespace arcwise::drag {

using namespace thrown;

namespace {

/// The symbols of one axis under linear drag. Its velocity tends from `first` to `limit`.
struct LinearDragAxis {
    Expr position;
    Expr velocity;
    Expr start;
    Expr first;
    Expr limit;
};

struct AirSteps {
    const Run& run;
    Working w{run};
    const Values& values = run.values();
    Air air = airOf(values);
    Expr m = w.parameter(Mass);
    Expr g = w.term(Gravity);
    Expr diameter = w.parameter(Diameter);
    Expr t = w.channel("t");
    Expr wind = w.term(Wind);
    Expr terminal = air.gravity == 0 || air.lifts() ? Expr(0) : w.result(TerminalSpeed);
    bool vertical = Launch(values).velocity.x == 0 && air.wind == 0 && !air.lifts();

    void terminalSpeed(const Expr& drag, const Expr& weight, const std::function<void()>& solve) {
        if (air.gravity == 0)
            return;
        w.step(ModelTr::tr("Terminal speed"),
               ModelTr::tr("A falling body stops speeding up when the drag equals its weight."));
        w.law(drag, weight, {ModelTr::tr("Put the acceleration to zero in %1"), {citation("law")}});
        solve();
        w.draw(Scene{{dashedLine({{0, -air.terminalSpeed()}, {run.motion.duration, -air.terminalSpeed()}}, Hue::Other,
                                 {"v_∞"})}},
               "vy");
    }

    void decay(const LinearDragAxis& axis, const Expr& tau, const Expr& decayFactor) {
        const Expr gap = axis.velocity - axis.limit;
        const Expr acceleration = w.channel(axis.velocity->quantity.role == Role::VelocityX ? "ax" : "ay");
        w.start(w.byCalculus() ? rate(axis.velocity) : acceleration, -(gap / tau),
                {ModelTr::tr("The law %1, written with the final velocity"),
                 {citation(axis.velocity->quantity.role == Role::VelocityX ? "law across" : "law")}});
        w.move(gap, (axis.first - axis.limit) * decayFactor,
               {w.byCalculus()
                    ? ModelTr::tr("Separate the variables and integrate: the logarithm of the gap falls steadily")
                    : ModelTr::tr("What shrinks in proportion to itself decays exponentially")});
        w.conclude(axis.velocity, (axis.first - axis.limit) * decayFactor + axis.limit, why::alone(axis.velocity));
    }

    void drift(const LinearDragAxis& axis, const Expr& tau, const Expr& decayFactor) {
        const Expr extra = axis.position - axis.start - axis.limit * t;
        w.start(axis.velocity - axis.first, -(extra / tau),
                {w.byCalculus() ? ModelTr::tr("Integrate the law from the launch to t")
                                : ModelTr::tr("Take the area under each side of the law: an acceleration gives a "
                                              "change of velocity, and a velocity a change of position")});
        w.move(extra, tau * (axis.first - axis.velocity), why::multiplyBy(-tau));
        w.move(extra, tau * (axis.first - axis.limit - (axis.first - axis.limit) * decayFactor),
               why::substitute(axis.velocity));
        w.move(extra, (axis.first - axis.limit) * tau * (1 - decayFactor), why::takeOut(axis.first - axis.limit));
        w.conclude(axis.position, axis.start + (axis.first - axis.limit) * tau * (1 - decayFactor) + axis.limit * t,
                   why::alone(axis.position));
    }

    void linear() {
        const Expr b = w.parameter(LinearCoefficient);
        const Expr vx = w.channel("vx");
        const Expr vy = w.channel("vy");
        w.step(ModelTr::tr("Newton's second law"),
               ModelTr::tr("Two forces act: the weight, and a drag in proportion to the velocity."));
        const Expr tau =
            w.let("τ", Unit::Second, Hue::Other, m / b, {ModelTr::tr("A time: how soon the air takes hold")});
        if (!vertical) {
            w.start(m * w.channel("ax"), -(b * (vx - wind)),
                    {ModelTr::tr("Across, only the drag acts, against the motion through the air")});
            w.law(w.channel("ax"), -((vx - wind) / tau), why::divideBy(m), true);
            w.name("law across");
        }
        w.start(m * w.channel("ay"), -(m * g) - b * vy, why::newton());
        w.law(w.channel("ay"), -g - vy / tau, why::divideBy(m), true);
        w.name("law");
        terminalSpeed(terminal / tau, g, [&] { w.conclude(terminal, g * tau, why::multiplyBy(tau)); });

        const auto [v0x, v0y] = splitVelocity(w, values);
        std::vector<LinearDragAxis> axes{{w.channel("y"), vy, w.term(Height), v0y, tidy(-terminal)}};
        if (!vertical)
            axes.insert(axes.begin(), {w.channel("x"), vx, w.term(X0), v0x, wind});
        w.step(ModelTr::tr("Velocity in time"),
               ModelTr::tr("Each part closes on its final value by the same factor in every second."));
        const Expr decayFactor = w.let("q", Unit::None, Hue::Ink, call(Function::Exp, {-(t / tau)}),
                                       {ModelTr::tr("The share of the gap that is left")});
        for (const LinearDragAxis& axis : axes)
            decay(axis, tau, decayFactor);
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("The change of position is the area under the velocity's graph."));
        for (const LinearDragAxis& axis : axes)
            drift(axis, tau, decayFactor);
        w.draw(areaPicture(run, Role::VelocityY, {}, {"Δy"}));
    }

    Expr defineCrossSection() {
        return w.let("S", Unit::SquareMetre, Hue::Other, pi() * square(diameter) / 4,
                     {ModelTr::tr("The circle that meets the air, whose radius is half of %1"), {diameter}});
    }

    void quadratic() {
        w.step(ModelTr::tr("The drag constant"), ModelTr::tr("Size, shape, air and mass act only through one number."));
        const Expr area = defineCrossSection();
        const Expr drag = w.parameter(AirDensity) * w.parameter(DragCoefficient) * area;
        const Expr k = w.let("k", Unit::PerMetre, Hue::Other, drag / (2 * m), why::shortName());

        Expr u = w.vector("*v", &State::velocity);
        if (air.wind != 0) {
            w.step(ModelTr::tr("Velocity through the air"),
                   ModelTr::tr("Drag depends on how the body moves through the air, so take away the wind."));
            u = w.let("*u", Unit::Speed, Hue::Velocity, u - tuple({wind, 0}));
        }
        w.step(ModelTr::tr("Newton's second law"),
               ModelTr::tr("Two forces act: the weight, and a drag that grows with the square of the speed."));
        const Expr acceleration = vertical ? w.channel("ay") : w.vector("*a", &State::acceleration);
        const Expr along = vertical ? w.channel("vy") : u;
        const Expr pull = vertical || air.gravity == 0 ? -g : tuple({0, -g});
        w.start(m * acceleration, m * pull - half() * drag * magnitude(along) * along,
                {ModelTr::tr("Mass times acceleration is the weight plus the drag, which points against the motion")});
        w.move(acceleration, pull - drag / (2 * m) * magnitude(along) * along, why::divideBy(m));
        w.conclude(acceleration, pull - k * magnitude(along) * along, why::use("k"));
        w.name("law");
        terminalSpeed(k * square(terminal), g, [&] {
            w.move(square(terminal), g / k, why::divideBy(k));
            w.conclude(terminal, root(g / k), why::squareRoot());
        });

        const auto [v0x, v0y] = splitVelocity(w, values);
        if (air.gravity == 0)
            return weightless(k, v0x, v0y, magnitude(u));
        w.step(ModelTr::tr("No formula for the path"),
               vertical ? ModelTr::tr("The drag changes with the speed, and the formula for that is beyond school "
                                      "algebra. The solver follows the motion in small steps.")
                        : ModelTr::tr("The speed ties the x and y equations together, so they have no closed solution. "
                                      "The solver follows them in small steps. With g = 0 there is a formula."));
        for (const char* key : {"law", "v_0x"})
            w.restOn(key);
        addNumericalSolution(w, vertical ? QStringList{"y"} : QStringList{"x", "y"});
    }

    void spinning() {
        const Expr spin = w.parameter(Spin);
        const Expr vy = w.channel("vy");
        w.step(ModelTr::tr("Drag and lift"),
               ModelTr::tr("A spinning ball pushes the air aside, and is pushed the other way: square on to its "
                           "motion. The formula for the lift is a fit for baseballs."));
        const Expr area = defineCrossSection();
        const Expr across = w.channel("vx") - wind;
        const Expr u = w.let("U", Unit::Speed, Hue::Velocity, root(square(across) + square(vy)),
                             {ModelTr::tr("The speed through the air")});
        const Expr rim = w.let("v_r", Unit::Speed, Hue::Angle, half() * diameter * sizeOf(spin),
                               {ModelTr::tr("The speed of the ball's own surface")});
        const Expr coefficient = w.let("C_L", Unit::None, Hue::Angle, 1 / (2.32 + 0.4 * u / rim),
                                       {ModelTr::tr("The lift coefficient, from measurements")});
        const Expr rho = w.parameter(AirDensity);
        const Expr lift = w.let("F_L", Unit::Newton, Hue::Angle, half() * rho * coefficient * area * square(u),
                                {ModelTr::tr("The size of the lift")});
        const Expr drag = w.let("F_d", Unit::Newton, Hue::Other,
                                isQuadratic(values) ? half() * rho * w.parameter(DragCoefficient) * area * square(u)
                                                    : w.parameter(LinearCoefficient) * u,
                                {ModelTr::tr("The size of the drag")});
        w.step(ModelTr::tr("Newton's second law"),
               spin.number() > 0 ? ModelTr::tr("Three forces act. The drag points against the motion, and the lift a "
                                               "quarter turn anticlockwise from it.")
                                 : ModelTr::tr("Three forces act. The drag points against the motion, and the lift a "
                                               "quarter turn clockwise from it."));
        const auto withLift = [&](const Expr& rest, const Expr& share, bool adds) {
            return adds ? rest + lift * share / u : rest - lift * share / u;
        };
        w.law(m * w.channel("ax"), withLift(-(drag * across / u), vy, spin.number() < 0),
              {ModelTr::tr("The forces' parts across")});
        w.law(m * w.channel("ay"), withLift(-(m * g) - drag * vy / u, across, spin.number() > 0),
              {ModelTr::tr("The forces' parts upwards")});
        w.name("law");
        w.step(ModelTr::tr("No formula for the path"),
               ModelTr::tr("The solver follows the three forces in small steps."));
        w.restOn("law");
        addNumericalSolution(w);
        if (run.motion.results[TerminalSpeed])
            w.numerical(w.result(TerminalSpeed),
                        {ModelTr::tr("The speed of the glide in which the three forces balance")});
    }

    void weightless(const Expr& k, const Expr& v0x, const Expr& v0y, const Expr& speed) {
        w.step(ModelTr::tr("Slowing with no gravity"),
               ModelTr::tr("The direction through the air never changes, and one over the speed grows steadily."));
        const Expr u0 = w.let("u_0", Unit::Speed, Hue::Velocity, hypotenuse(v0x - wind, v0y),
                              {ModelTr::tr("The first speed through the air")});
        if (u0.number() == 0)
            return;
        w.start(rate(speed), -(k * square(speed)), {ModelTr::tr("The size of each side of %1"), {citation("law")}});
        w.move(rate(1 / speed), k,
               {ModelTr::tr("Divide by minus the squared speed: the left is then the rate of one over the speed")});
        w.move(1 / speed, 1 / u0 + k * t, {ModelTr::tr("A steady rate adds the same amount every second")});
        w.law(speed, u0 / (1 + k * u0 * t),
              {ModelTr::tr("Turn both sides over, and multiply above and below by %1"), {u0}}, true);
        w.name("speed in time");
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("The distance grows like a logarithm: ever more slowly, but without end."));
        const Expr distance =
            w.let("D", Unit::Metre, Hue::Ink, call(Function::Ln, {1 + k * u0 * t}) / k,
                  {ModelTr::tr("The area under %1, a hyperbola, is a logarithm"), {citation("speed in time")}});
        const Reason share{ModelTr::tr("This direction's share of the distance through the air")};
        if (!vertical)
            w.define(w.channel("x"), w.term(X0) + wind * t + (v0x - wind) / u0 * distance, share);
        w.define(w.channel("y"), w.term(Height) + v0y / u0 * distance, share);
    }
};

/// For a spinning ball with no flight, or at rest in the air at the end: the force formulas divide by its airspeed.
Derivation numericalOnly(const Run& run) {
    Working w(run);
    w.step(ModelTr::tr("No formula for the path"), ModelTr::tr("The solver follows the three forces in small steps."));
    for (const char* id : {"x", "y"})
        w.numerical(w.channel(id), why::bySolver());
    return w.finish();
}

} // namespace

Derivation derive(const Run& run) {
    AirSteps steps{run};
    const auto movesAt = [&](double t) { return run.motion.at(t).velocity != Vec3{steps.air.wind, 0}; };
    if (steps.air.lifts() && movesAt(run.motion.duration) && run.motion.duration > 0)
        steps.spinning();
    else if (steps.air.lifts())
        return numericalOnly(run);
    else if (steps.air.quadratic > 0)
        steps.quadratic();
    else if (steps.air.linear > 0)
        steps.linear();
    else
        return projectile::derive(run);
    addSolvedLanding(steps.w, steps.vertical);
    return steps.w.finish();
}

} // namespace arcwise::drag
