// The derivation of a throw in a vacuum.
#include "models/thrown/projectile.h"

namespace arcwise::projectile {
using namespace thrown;
namespace {

struct FlightSteps {
    const Run& run;
    Working& w;
    Expr v0x;
    Expr v0y;
    const Values& values = run.values();
    Launch launch{values};
    Expr g = w.parameter(Gravity);
    Expr y0 = w.parameter(Height);
    Expr t = w.channel("t");
    Expr flightTime = w.result(FlightTime);

    /// A start that is zero is left out, as a textbook would.
    Expr from(int start, const Expr& change) const { return values[start] == 0 ? change : w.parameter(start) + change; }
    Expr heightAt(const Expr& time) const { return from(Height, v0y * time) - half() * g * square(time); }
    bool launcherStill() const { return values[LauncherVx] == 0 && values[LauncherVy] == 0; }

    void motion() const {
        w.step(ModelTr::tr("Velocity in time"),
               ModelTr::tr("Nothing changes the horizontal velocity. The vertical one loses g every second."));
        w.define(w.channel("vx"), v0x);
        w.define(w.channel("vy"), v0y - g * t);
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("The distance covered is the area under each velocity graph."));
        w.define(w.channel("x"), from(X0, v0x * t));
        w.define(w.channel("y"), heightAt(t));
    }

    void shape() const {
        if (launch.velocity.x == 0) {
            w.step(ModelTr::tr("The shape of the path"),
                   ModelTr::tr("With no horizontal velocity x never changes, so the path is a vertical line."));
            return;
        }
        w.step(
            ModelTr::tr("The shape of the path"),
            values[Gravity] > 0
                ? ModelTr::tr("Solve the x equation for t and put it into y. What is left is a parabola.")
                : ModelTr::tr("Solve the x equation for t and put it into y. With no gravity it is a straight line."));
        const Expr x = values[X0] == 0 ? w.channel("x") : w.channel("x") - w.parameter(X0);
        const Expr angle = w.parameter(Angle);
        w.law(t, x / v0x);
        if (launcherStill())
            w.law(w.channel("y"),
                  from(Height, x * tangent(angle)) - g * square(x) / (2 * square(w.parameter(Speed) * cosine(angle))));
        const Expr b = w.let("b", Unit::None, Hue::Ink, v0y / v0x);
        const Expr c = w.let("c", Unit::PerMetre, Hue::Ink, g / (2 * square(v0x)));
        w.define(w.channel("y"), from(Height, b * x) - c * square(x));
    }

    void landing() const {
        const bool sloped = values[Slope] != 0;
        const Expr level = values[LandingHeight] == 0 ? Expr(0) : w.parameter(LandingHeight);
        const Expr drop = values[LandingHeight] == 0 ? y0 : y0 - level;
        Expr climb = v0y;
        if (sloped) {
            w.step(ModelTr::tr("Rising from the slope"),
                   ModelTr::tr("The ground climbs as the body moves across, so take its climb from the body's."));
            climb = w.let("w", Unit::Speed, Hue::Other, v0y - v0x * tangent(w.parameter(Slope)));
        }
        const Expr discriminant = square(climb) + 2 * g * drop;
        const QString title = ModelTr::tr("Flight time");
        if (run.motion.ending != Ending::Landed) {
            w.step(title, ModelTr::tr("The path never comes down on to the ground, so the landing equation has no root "
                                      "after the launch."));
            if (values[Gravity] > 0)
                w.let("Δ", Unit::SquareSpeed, Hue::Ink, discriminant);
            return;
        }
        if (launch.landsAtOnce()) {
            w.step(title, ModelTr::tr("The body starts on the ground and does not rise from it, so it lands at once."));
            w.define(flightTime, 0);
            return;
        }
        const double clearance = launch.clearance(launch.position);
        w.step(title,
               values[Gravity] == 0 ? ModelTr::tr("With no gravity the height above the ground falls steadily to zero.")
               : clearance == 0
                   ? ModelTr::tr("It lands when it is back on the ground. The other root, zero, is the launch itself.")
               : clearance > 0 ? ModelTr::tr("It lands when it reaches the ground: a quadratic in T. The other root is "
                                             "dropped, because it lies before the launch.")
                               : ModelTr::tr("It lands when it reaches the ground: a quadratic in T. The other root is "
                                             "dropped, because there it passes the level on its way up."));
        w.law(from(Height, climb * flightTime) - half() * g * square(flightTime), level);
        if (values[Gravity] == 0)
            w.define(flightTime, -(drop / climb));
        else if (clearance == 0)
            w.define(flightTime, 2 * climb / g);
        else {
            w.define(flightTime, (climb + root(discriminant)) / g);
            w.let("T_2", Unit::Second, Hue::Muted, (climb - root(discriminant)) / g);
        }
    }

    void range() const {
        w.step(ModelTr::tr("Range"), ModelTr::tr("It moves across at a steady speed for the whole flight."));
        w.define(w.result(Range), v0x * flightTime);
        if (values[Slope] != 0)
            w.define(w.result(SlopeRange), w.result(Range) / cosine(w.parameter(Slope)));
        else if (launcherStill() && values[Height] == values[LandingHeight] && run.motion.duration > 0)
            w.law(w.result(Range), square(w.parameter(Speed)) * sine(2 * w.parameter(Angle)) / g);
    }

    void apex() const {
        const double time = run.motion.result(ApexTime);
        if (time == 0) {
            w.step(ModelTr::tr("Apex"), ModelTr::tr("The body never rises, so its highest point is the launch."));
            w.define(w.result(ApexHeight), y0);
        } else if (time == run.motion.duration) {
            w.step(ModelTr::tr("Apex"),
                   ModelTr::tr("The body is still rising when it lands, so its highest point is the landing."));
            w.define(w.result(ApexHeight), heightAt(flightTime));
        } else {
            w.step(ModelTr::tr("Apex"), ModelTr::tr("At the top the vertical velocity is zero for an instant."));
            w.define(w.result(ApexTime), v0y / g);
            w.define(w.result(ApexHeight), from(Height, square(v0y) / (2 * g)));
        }
    }

    void impact() const {
        w.step(ModelTr::tr("Impact"), ModelTr::tr("Put the two parts of the velocity at landing back together."));
        const Expr down = w.let("v_Ty", Unit::Speed, Hue::Vertical, v0y - g * flightTime);
        w.define(w.result(ImpactSpeed), root(square(v0x) + square(down)));
        if (launch.velocity.x != 0)
            w.define(w.result(ImpactAngle),
                     call(Function::Atan, {down / (launch.velocity.x > 0 ? v0x : magnitude(v0x))}));
    }
};

} // namespace

Derivation derive(const Run& run) {
    Working working(run);
    working.step(ModelTr::tr("Only gravity acts"),
                 ModelTr::tr("It pulls straight down, and gives every mass the same acceleration."));
    working.define(working.vector("*a", &State::acceleration), tuple({0, -working.parameter(Gravity)}));
    const auto [across, up] = splitVelocity(working, run.values());
    const FlightSteps steps{run, working, across, up};
    const bool landed = run.motion.ending == Ending::Landed;
    steps.motion();
    steps.shape();
    steps.landing();
    if (landed)
        steps.range();
    if (run.motion.results[ApexTime])
        steps.apex();
    if (landed)
        steps.impact();
    return working.finish();
}

} // namespace arcwise::projectile
