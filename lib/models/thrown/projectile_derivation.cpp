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
        return ModelTr::tr("With no gravity");
    if (velocity.x == 0)
        return velocity.y == 0  ? ModelTr::tr("Dropped from rest")
               : velocity.y > 0 ? ModelTr::tr("Thrown straight up")
                                : ModelTr::tr("Thrown straight down");
    if (!launch.grounded)
        return velocity.y == 0 ? ModelTr::tr("Thrown level") : ModelTr::tr("In free flight");
    if (values[Slope] != 0)
        return ModelTr::tr("Thrown on a slope");
    if (velocity.y == 0)
        return ModelTr::tr("Thrown level");
    const double clearance = launch.clearance(launch.position);
    return clearance == 0  ? ModelTr::tr("Thrown over level ground")
           : clearance > 0 ? ModelTr::tr("Thrown from a height")
                           : ModelTr::tr("Thrown up to a higher level");
}

void deriveAcceleration(Working& w, const Values& values) {
    const Vec3 velocity = Launch(values).velocity;
    const Expr ay = w.channel("ay");
    const Expr m = w.parameter(Mass);
    const Expr g = w.term(Gravity);
    w.step(
        headingOfThrow(values),
        isZero(g) ? ModelTr::tr("No force acts, so the velocity never changes.")
        : velocity.x == 0
            ? ModelTr::tr("Only gravity acts, and the motion is along one vertical line. Upwards counts as positive.")
        : velocity.y == 0
            ? ModelTr::tr("Only gravity acts, and it pulls straight down. The throw starts with no vertical velocity.")
            : ModelTr::tr("Only gravity acts. It pulls straight down, so the motion across and the motion upwards can "
                          "be followed apart."));
    if (velocity.x != 0)
        w.define(w.channel("ax"), 0, {ModelTr::tr("No force acts sideways")});
    if (!isZero(g))
        w.start(struck(m) * ay, -(struck(m) * g),
                {ModelTr::tr("Mass times acceleration is the weight, which points down")});
    w.define(ay, -g, isZero(g) ? why::newton() : Reason{ModelTr::tr("The mass cancels: every body falls alike")});
}

struct MotionSteps : FlightSymbols {
    bool suvat = run.style.letters == WorkingStyle::Letters::Suvat;

    /// Writes left = ∫ slope dt = change + C, and finds C from the initial value `first`.
    void integrate(const Expr& left, const Expr& slope, const Expr& change, const Expr& first, int index,
                   const Reason& law) const {
        const Expr constant = known("C_" + QString::number(index), left->quantity.unit, Hue::Ink, first.number());
        w.start(rate(left), slope, law);
        if (!isZero(tidy(slope)))
            w.move(left, antiderivative(slope, first.number()), {ModelTr::tr("Integrate both sides")});
        w.move(left, change + constant,
               {isZero(tidy(slope)) ? ModelTr::tr("What has no rate of change is a constant")
                                    : ModelTr::tr("Raise each power of t by one, and divide by the new power")});
        w.start(constant, first, {ModelTr::tr("Put t = 0, where the value is that of the launch")});
    }

    Reason withConstant() const { return {ModelTr::tr("Put the constant in")}; }

    void velocity() const {
        const Expr ay = w.channel("ay");
        w.step(ModelTr::tr("Velocity in time"),
               isZero(g)        ? ModelTr::tr("With no acceleration it keeps its first value.")
               : w.byCalculus() ? ModelTr::tr("Integrate the acceleration, and fix the constant from the launch.")
               : vertical
                   ? ModelTr::tr("Gravity takes g from the upward velocity every second.")
                   : ModelTr::tr("Nothing changes the horizontal velocity. The vertical one loses g every second."));
        if (!vertical)
            w.define(w.channel("vx"), v0x,
                     {ModelTr::tr("There is no acceleration across, by %1"), {citation(w.channel("ax"))}});
        if (isZero(g)) {
            w.define(vy, v0y, {ModelTr::tr("Nothing changes it")});
        } else if (w.byCalculus()) {
            integrate(vy, -g, -(g * t), v0y, 1,
                      {ModelTr::tr("Acceleration is the rate of change of velocity, and %1 gives it"), {citation(ay)}});
            w.define(vy, v0y - g * t, withConstant());
        } else {
            w.start(vy, v0y + ay * t,
                    {suvat ? ModelTr::tr("v = u + at, upwards")
                           : ModelTr::tr("A steady acceleration adds the same velocity every second")});
            w.conclude(vy, v0y - g * t, why::substitute(ay));
        }
        w.draw(momentPicture(run, Role::VelocityY, 0, {"v_0y", launch.velocity.y, Unit::Speed}));
    }

    void position() const {
        w.step(ModelTr::tr("Position in time"),
               w.byCalculus() ? ModelTr::tr("Integrate the velocity, and fix the constant from the launch.")
                              : ModelTr::tr("The change of position is the area under the velocity's graph."));
        const auto rateFrom = [](const Expr& velocity) {
            return Reason{ModelTr::tr("Velocity is the rate of change of position, and %1 gives it"),
                          {citation(velocity)}};
        };
        if (!vertical && w.byCalculus()) {
            integrate(x, v0x, v0x * t, x0, 2, rateFrom(w.channel("vx")));
            w.define(x, x0 + v0x * t, withConstant());
        } else if (!vertical) {
            w.start(x - x0, v0x * t,
                    {ModelTr::tr("Under the level line %1 lies a rectangle"), {citation(w.channel("vx"))}});
            w.conclude(x, x0 + v0x * t, why::add(x0));
        }
        if (w.byCalculus()) {
            integrate(y, v0y - g * t, v0y * t - half() * g * square(t), y0, 3, rateFrom(vy));
            w.define(y, heightAt(t), withConstant());
        } else if (isZero(g)) {
            w.start(y - y0, v0y * t, {ModelTr::tr("Under the level line %1 lies a rectangle"), {citation(vy)}});
            w.conclude(y, heightAt(t), why::add(y0));
        } else {
            w.start(y - y0, v0y * t + half() * t * (vy - v0y),
                    {isZero(v0y) ? ModelTr::tr("The area is a triangle: half the base times the height")
                                 : ModelTr::tr("A rectangle, and a triangle whose height is the change of velocity")});
            w.move(y - y0, v0y * t - half() * t * g * t,
                   {ModelTr::tr("By %1 that height is %2"), {citation(vy), -(g * t)}});
            w.move(y - y0, v0y * t - half() * g * square(t),
                   suvat ? Reason{ModelTr::tr("This is s = ut + ½at², with a = −g")} : why::collectFactors());
            w.conclude(y, heightAt(t), why::add(y0));
        }
        w.draw(areaPicture(run, Role::VelocityY, {.text = ModelTr::tr("rectangle")},
                           isZero(g) ? Caption{} : Caption{.text = ModelTr::tr("triangle")}));
    }

    Quadratic shape() const {
        w.step(ModelTr::tr("The shape of the path"),
               isZero(g)
                   ? ModelTr::tr("Solve the x equation for t and put it into y. With no gravity it is a straight line.")
                   : ModelTr::tr("Solve the x equation for t and put it into y. What is left is a parabola."));
        const Expr along = isZero(x0) ? x
                                      : w.let("X", Unit::Metre, Hue::Horizontal, x - x0,
                                              {ModelTr::tr("Measure across from the launch")});
        const Expr time = along / v0x;
        w.start(t, time, {ModelTr::tr("Solve %1 for t"), {citation(x)}});
        w.start(y, heightAt(time), {ModelTr::tr("Put that into %1"), {citation(y)}});
        w.move(y, -(g / (2 * square(v0x)) * square(along)) + v0y / v0x * along + y0,
               {ModelTr::tr("Square the fraction, and write the highest power first")});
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
            w.move(b, tangent(angle), {ModelTr::tr("Sine over cosine is the tangent: the slope at the launch")});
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
               ModelTr::tr("The graph of y against t is a parabola too, but it is not the path."));
        if (!run.style.parabola)
            w.makeExtra();
        const auto coefficient = [&](const char* name, Unit unit, double value, const Expr& formula) {
            return value == 0 ? Expr(0)
                              : w.define(known(name, unit, Hue::Ink, value), formula,
                                         {ModelTr::tr("Read it from %1"), {citation(y)}});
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
