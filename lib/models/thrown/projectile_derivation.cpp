// The derivation of a throw in a vacuum, from the force to the shape of the path.
#include "models/thrown/flight_steps.h"
#include "models/thrown/parabola.h"

namespace arcwise::projectile {

using namespace thrown;

namespace {

/// The heading that a textbook would give this throw.
QString headingOfThrow(const Values& values) {
    const Launch launch(values);
    const Vec3 velocity = launch.velocity;
    if (values[Gravity] == 0)
        return ModelTr::tr("Motion without gravity");
    if (velocity.x == 0)
        return velocity.y == 0  ? ModelTr::tr("Dropped from rest")
               : velocity.y > 0 ? ModelTr::tr("Thrown vertically upwards")
                                : ModelTr::tr("Thrown vertically downwards");
    if (!launch.grounded)
        return velocity.y == 0 ? ModelTr::tr("Launched horizontally") : ModelTr::tr("Launched at an angle");
    if (values[Slope] != 0)
        return ModelTr::tr("Launched on an inclined plane");
    if (velocity.y == 0)
        return ModelTr::tr("Launched horizontally");
    const double clearance = launch.clearance(launch.position);
    return clearance == 0  ? ModelTr::tr("Launched from level ground")
           : clearance > 0 ? ModelTr::tr("Launched from a height")
                           : ModelTr::tr("Launched to a higher level");
}

void deriveAcceleration(Working& w, const Values& values) {
    const Vec3 velocity = Launch(values).velocity;
    const Expr ay = w.channel("ay");
    const Expr m = w.parameter(Mass);
    const Expr g = w.term(Gravity);
    w.step(headingOfThrow(values),
           isZero(g) ? ModelTr::tr("No force acts, so the velocity is constant.")
           : velocity.x == 0
               ? ModelTr::tr("The only force is the weight, and the motion is vertical. Take upwards as positive.")
           : velocity.y == 0 ? ModelTr::tr("The only force is the weight, which acts vertically downwards. The initial "
                                           "vertical velocity is zero.")
                             : ModelTr::tr("The only force is the weight, which acts vertically downwards, so the "
                                           "horizontal and vertical motions can be treated separately."));
    if (velocity.x != 0)
        w.define(w.channel("ax"), 0, {ModelTr::tr("There is no horizontal force")});
    if (!isZero(g))
        w.start(struck(m) * ay, -(struck(m) * g),
                {ModelTr::tr("Newton's second law, with the weight acting downwards")});
    w.define(ay, -g,
             isZero(g) ? why::newton()
                       : Reason{ModelTr::tr("The mass cancels, so all bodies fall with the same acceleration")});
}

struct MotionSteps : FlightSymbols {
    bool suvat = run.style.letters != WorkingStyle::Letters::V0;

    /// Writes left = ∫ slope dt = change + C, and finds C from the initial value `first`.
    void integrate(const Expr& left, const Expr& slope, const Expr& change, const Expr& first, int index,
                   const Reason& law) const {
        const Expr constant = known("C_" + QString::number(index), left->quantity.unit, Hue::Ink, first.number());
        w.start(rate(left), slope, law);
        if (!isZero(tidy(slope)))
            w.move(left, antiderivative(slope, first.number()),
                   {ModelTr::tr("Integrate both sides with respect to t")});
        w.move(left, change + constant,
               {isZero(tidy(slope)) ? ModelTr::tr("A quantity whose derivative is zero is constant")
                                    : ModelTr::tr("Increase each power of t by one, and divide by the new power")});
        w.start(constant, first, {ModelTr::tr("Use the initial condition at t = 0")});
    }

    Reason withConstant() const { return {ModelTr::tr("Substitute the constant of integration")}; }

    void velocity() const {
        const Expr ay = w.channel("ay");
        w.step(ModelTr::tr("Velocity at time t"),
               isZero(g) ? ModelTr::tr("There is no acceleration, so the velocity is constant.")
               : w.byCalculus()
                   ? ModelTr::tr("Integrate the acceleration, and find the constant from the initial velocity.")
               : vertical
                   ? ModelTr::tr("The upward velocity decreases by g each second.")
                   : ModelTr::tr(
                         "The horizontal velocity is constant. The vertical velocity decreases by g each second."));
        if (!vertical)
            w.define(w.channel("vx"), v0x,
                     {ModelTr::tr("The horizontal acceleration is zero, from %1"), {citation(w.channel("ax"))}});
        if (isZero(g)) {
            w.define(vy, v0y, {ModelTr::tr("The vertical acceleration is zero")});
        } else if (w.byCalculus()) {
            integrate(vy, -g, -(g * t), v0y, 1,
                      {ModelTr::tr("Acceleration is the rate of change of velocity; use %1"), {citation(ay)}});
            w.define(vy, v0y - g * t, withConstant());
        } else {
            w.start(vy, v0y + ay * t,
                    {suvat ? ModelTr::tr("v = u + at, taking upwards as positive")
                           : ModelTr::tr("With constant acceleration, the change in velocity is acceleration × time")});
            w.conclude(vy, v0y - g * t, why::substitute(ay));
        }
        w.draw(momentPicture(run, Role::VelocityY, 0, {"v_0y", launch.velocity.y, Unit::Speed}));
    }

    void position() const {
        w.step(ModelTr::tr("Position at time t"),
               w.byCalculus() ? ModelTr::tr("Integrate the velocity, and find the constant from the initial position.")
                              : ModelTr::tr("The displacement is the area under the velocity–time graph."));
        const auto rateFrom = [](const Expr& velocity) {
            return Reason{ModelTr::tr("Velocity is the rate of change of position; use %1"), {citation(velocity)}};
        };
        if (!vertical && w.byCalculus()) {
            integrate(x, v0x, v0x * t, x0, 2, rateFrom(w.channel("vx")));
            w.define(x, x0 + v0x * t, withConstant());
        } else if (!vertical) {
            w.start(
                x - x0, v0x * t,
                {ModelTr::tr("The velocity %1 is constant, so the area is a rectangle"), {citation(w.channel("vx"))}});
            w.conclude(x, x0 + v0x * t, why::add(x0));
        }
        if (w.byCalculus()) {
            integrate(y, v0y - g * t, v0y * t - half() * g * square(t), y0, 3, rateFrom(vy));
            w.define(y, heightAt(t), withConstant());
        } else if (isZero(g)) {
            w.start(y - y0, v0y * t,
                    {ModelTr::tr("The velocity %1 is constant, so the area is a rectangle"), {citation(vy)}});
            w.conclude(y, heightAt(t), why::add(y0));
        } else {
            w.start(y - y0, v0y * t + half() * t * (vy - v0y),
                    {isZero(v0y)
                         ? ModelTr::tr("Area of a triangle = ½ × base × height")
                         : ModelTr::tr("Area of a rectangle plus a triangle whose height is the change in velocity")});
            w.move(y - y0, v0y * t - half() * t * g * t,
                   {ModelTr::tr("From %1, the change in velocity is %2"), {citation(vy), -(g * t)}});
            w.move(y - y0, v0y * t - half() * g * square(t),
                   suvat ? Reason{ModelTr::tr("This is s = ut + ½at², with a = −g")} : why::collectFactors());
            w.conclude(y, heightAt(t), why::add(y0));
        }
        w.draw(areaPicture(run, Role::VelocityY, {.text = ModelTr::tr("rectangle")},
                           isZero(g) ? Caption{} : Caption{.text = ModelTr::tr("triangle")}));
    }

    void inVectors() const {
        w.step(ModelTr::tr("The motion in vector form"),
               ModelTr::tr("The acceleration is a constant vector, so one equation gives both components."));
        const auto given = [&](const char* name, Unit unit, Hue hue, const Expr& across, const Expr& up,
                               const QString& what) { return w.let(name, unit, hue, tuple({across, up}), {what}); };
        const Expr u = given("*v_0", Unit::Speed, Hue::Velocity, v0x, v0y, ModelTr::tr("Initial velocity"));
        const Expr a = given("*a", Unit::Acceleration, Hue::Force, 0, -g, ModelTr::tr("Acceleration"));
        const Expr start = isZero(x0) && isZero(y0)
                               ? Expr(0)
                               : given("*r_0", Unit::Metre, Hue::Other, x0, y0, ModelTr::tr("Initial position"));
        const Expr velocity = w.vector("*v", &State::velocity);
        const Expr position = w.vector("*r", &State::position);
        const Reason collect{ModelTr::tr("Substitute, and collect the components")};
        w.law(velocity, u + a * t, {ModelTr::tr("The acceleration is constant")});
        w.define(velocity, tuple({v0x, v0y - g * t}), collect);
        w.law(position, start + u * t + half() * a * square(t), {ModelTr::tr("The acceleration is constant")});
        w.define(position, tuple({x0 + v0x * t, heightAt(t)}), collect);
    }

    Quadratic shape() const {
        w.step(ModelTr::tr("Equation of the trajectory"),
               isZero(g) ? ModelTr::tr("Eliminate t between the equations for x and y. Without gravity, the trajectory "
                                       "is a straight line.")
                         : ModelTr::tr("Eliminate t between the equations for x and y. The trajectory is a parabola."));
        const Expr along = isZero(x0) ? x
                                      : w.let("X", Unit::Metre, Hue::Horizontal, x - x0,
                                              {ModelTr::tr("Horizontal displacement from the launch point")});
        const Expr time = along / v0x;
        w.start(t, time, {ModelTr::tr("Solve %1 for t"), {citation(x)}});
        w.start(y, heightAt(time), {ModelTr::tr("Substitute into %1"), {citation(y)}});
        w.move(y, -(g / (2 * square(v0x)) * square(along)) + v0y / v0x * along + y0,
               {ModelTr::tr("Expand, and write in descending powers")});
        const auto coefficient = [&](const char* name, Unit unit, const Expr& formula, const QString& which) {
            return isZero(tidy(formula)) ? Expr(0) : w.let(name, unit, Hue::Ink, formula, {which, {along}});
        };
        const Expr a =
            coefficient("a", Unit::PerMetre, -(g / (2 * square(v0x))), ModelTr::tr("The coefficient of %1 squared"));
        const Expr b = coefficient("b", Unit::None, v0y / v0x, ModelTr::tr("The coefficient of %1"));
        if (launcherAtRest && !isZero(b)) {
            const Expr angle = w.parameter(Angle);
            const Expr speed = struck(w.parameter(Speed));
            w.start(b, speed * sine(angle) / (speed * cosine(angle)), why::substituteBoth(v0y, v0x));
            w.move(b, tangent(angle),
                   {ModelTr::tr("Sine ÷ cosine = tangent, which is the gradient at the launch point")});
        }
        const Expr c = isZero(y0) ? y0
                                  : w.define(known("c", Unit::Metre, Hue::Vertical, launch.position.y), y0,
                                             {ModelTr::tr("The constant term")});
        w.define(y, a * square(along) + b * along + c, {ModelTr::tr("The standard form")});
        w.name("path");
        return {y, along, a, b, c, "path", launch.position.x};
    }

    void formsInTime() const {
        w.step(ModelTr::tr("The height as a quadratic in t"),
               ModelTr::tr("The graph of y against t is also a parabola, but it is not the trajectory."));
        if (!run.style.parabola)
            w.makeExtra();
        const auto coefficient = [&](const char* name, Unit unit, double value, const Expr& formula) {
            return value == 0 ? Expr(0)
                              : w.define(known(name, unit, Hue::Ink, value), formula,
                                         {ModelTr::tr("Compare coefficients with %1"), {citation(y)}});
        };
        const Expr a = coefficient("A", Unit::Acceleration, -values[Gravity] / 2, -(half() * g));
        const Expr b = coefficient("B", Unit::Speed, launch.velocity.y, v0y);
        const Expr c = coefficient("C", Unit::Metre, run.motion.path(0).position.y, y0);
        w.define(y, a * square(t) + b * t + c, {ModelTr::tr("The standard form")});
        w.name("height in time");
        deriveForms(w, {y, t, a, b, c, "height in time", {}});
    }
};

} // namespace

Derivation derive(const Run& run) {
    Working w(run);
    deriveAcceleration(w, run.values());
    const auto [across, up] = splitVelocity(w, run.values());
    const MotionSteps steps{{w, across, up}};
    if (run.style.usesVectors())
        steps.inVectors();
    steps.velocity();
    steps.position();
    const std::optional<Quadratic> path = steps.vertical ? std::nullopt : std::optional(steps.shape());
    const bool withForms = run.values()[Gravity] > 0 && (run.style.parabola || run.style.full);
    const auto addForms = [&] {
        if (path)
            deriveForms(w, *path);
        steps.formsInTime();
    };
    // The parabola style is about these forms, so they come before the results. In other styles they come last.
    if (withForms && run.style.parabola)
        addForms();
    deriveResults(steps);
    if (withForms && !run.style.parabola)
        addForms();
    return w.finish();
}

} // namespace arcwise::projectile
