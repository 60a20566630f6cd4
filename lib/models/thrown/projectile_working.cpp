// The algebra of the projectile problems that have any.
#include "models/thrown/projectile.h"

namespace arcwise::projectile {
using namespace thrown;
namespace {

/// The textbook algebra for a problem whose answer is already in the run.
struct Algebra {
    const Run& run;
    Working w{run};
    const Values& values = run.values();
    Expr v0 = w.parameter(Speed);
    Expr angle = w.parameter(Angle);
    Expr g = w.parameter(Gravity);
    Expr y0 = w.parameter(Height);
    Expr level = w.parameter(LandingHeight);

    static Expr angleOf(int value) { return symbol({"", QString::number(value) + u'°', Unit::Degree, ""}, value); }

    /// The point to reach, measured from the launch.
    std::pair<Expr, Expr> offset(const Goal& goal) {
        w.step(ModelTr::tr("The point to reach"), ModelTr::tr("Measure it from the launch: X across and Y up."));
        if (goal.kind == Goal::Kind::Through) {
            const Expr x = symbol({"target", "x_P", Unit::Metre, "", Hue::Horizontal}, goal.point.x);
            const Expr y = symbol({"target", "y_P", Unit::Metre, "", Hue::Vertical}, goal.point.y);
            const Expr across = w.let("X", Unit::Metre, Hue::Horizontal, x - w.parameter(X0));
            return {across, w.let("Y", Unit::Metre, Hue::Vertical, y - y0)};
        }
        const Expr across = w.let("X", Unit::Metre, Hue::Horizontal, w.result(Range));
        const Expr ground = values[Slope] == 0 ? level : level + across * tangent(w.parameter(Slope));
        return {across, w.let("Y", Unit::Metre, Hue::Vertical, ground - y0)};
    }

    void speedThrough(const Goal& goal) {
        const auto [x, y] = offset(goal);
        w.step(ModelTr::tr("Solve for the speed"),
               ModelTr::tr("The path must pass through the point, and the speed appears in its equation only once."));
        w.law(y, x * tangent(angle) - g * square(x) / (2 * square(v0) * square(cosine(angle))));
        w.define(v0, root(g * square(x) / (2 * square(cosine(angle)) * (x * tangent(angle) - y))));
    }

    void speedFromApex() {
        w.step(ModelTr::tr("Solve for the speed"),
               ModelTr::tr("The height gained depends only on the vertical part of the launch velocity."));
        w.law(w.result(ApexHeight), y0 + square(v0 * sine(angle)) / (2 * g));
        w.define(v0, root(2 * g * (w.result(ApexHeight) - y0)) / sine(angle));
    }

    void speedFromTime() {
        const Expr time = w.result(FlightTime);
        w.step(ModelTr::tr("Solve for the speed"),
               ModelTr::tr("At the flight time the body is at the landing height."));
        w.law(level, y0 + v0 * time * sine(angle) - half() * g * square(time));
        w.define(v0, (level - y0 + half() * g * square(time)) / (time * sine(angle)));
    }

    void angleThrough(const Goal& goal) {
        const auto [signedX, y] = offset(goal);
        const bool left = signedX.number() < 0;
        const Expr x = left ? magnitude(signedX) : signedX;
        w.step(ModelTr::tr("A quadratic in tan θ"),
               ModelTr::tr("Put the point into the path's equation, and write 1/cos²θ as 1 + tan²θ."));
        const Expr k = w.let("k", Unit::Metre, Hue::Ink, g * square(x) / (2 * square(v0)));
        w.law(k * square(tangent(angle)) + k + y, signedX * tangent(angle));
        w.step(ModelTr::tr("The discriminant"),
               ModelTr::tr("Above zero there are two angles, at zero one, and below zero the point is out of reach."));
        const Expr exact = square(x) - 4 * k * (k + y);
        const bool single = std::abs(exact.number()) < 1e-11 * square(x).number();
        const Expr discriminant =
            w.define(symbol({"", "Δ", Unit::SquareMetre, ""}, single ? 0 : exact.number()), exact);
        w.step(ModelTr::tr("Solve for the angle"),
               single ? ModelTr::tr("The point is at the very limit of reach, so the two angles are one.")
                      : ModelTr::tr("The minus sign gives the low arc, and the plus sign the high one."));
        const auto launchAngle = [&](const Expr& top) {
            const Expr raised = call(Function::Atan, {top / (2 * k)});
            return left ? (raised.number() < 0 ? -angleOf(180) : angleOf(180)) - raised : raised;
        };
        if (single) {
            w.define(angle, launchAngle(x));
            return;
        }
        const Expr low = w.let("θ_1", Unit::Degree, Hue::Angle, launchAngle(x - root(discriminant)));
        const Expr high = w.let("θ_2", Unit::Degree, Hue::Angle, launchAngle(x + root(discriminant)));
        w.define(angle, std::abs((angle - low).number()) < std::abs((angle - high).number()) ? low : high);
    }

    void bestAngleFromHeight() {
        w.step(ModelTr::tr("The farthest reach"),
               ModelTr::tr(
                   "At the greatest range the quadratic in tan θ has one root only, so its discriminant is zero."));
        const Expr landing = root(square(v0) + 2 * g * (y0 - level));
        w.define(w.result(Range), v0 * landing / g);
        w.step(ModelTr::tr("The best angle"),
               ModelTr::tr("That one root gives the angle. It is 45° only when launch and landing are level."));
        w.law(tangent(angle), square(v0) / (g * w.result(Range)));
        w.define(angle, call(Function::Atan, {v0 / landing}));
    }

    void bestAngleOnSlope() {
        const Expr slope = w.parameter(Slope);
        w.step(ModelTr::tr("The farthest reach"),
               ModelTr::tr("Write the range with the launch angle in one place only."));
        w.law(w.result(Range), square(v0) * (sine(2 * angle - slope) - sine(slope)) / (g * cosine(slope)));
        w.step(ModelTr::tr("The best angle"),
               ModelTr::tr("The sine is greatest at a right angle: aim halfway between the slope and the vertical."));
        w.define(angle, angleOf(45) + slope / 2);
    }

    void launchFromRangeAndTime() {
        const Expr time = w.result(FlightTime);
        w.step(ModelTr::tr("Each part of the velocity"),
               ModelTr::tr("The range gives the horizontal part, and the landing height gives the vertical one."));
        const Expr across = w.let("v_0x", Unit::Speed, Hue::Horizontal, w.result(Range) / time);
        const Expr up = w.let("v_0y", Unit::Speed, Hue::Vertical, (level - y0) / time + half() * g * time);
        w.step(ModelTr::tr("Speed and angle"), ModelTr::tr("Put the two parts back together."));
        w.define(v0, root(square(across) + square(up)));
        w.define(angle, call(Function::Atan2, {up, across}));
    }
};

} // namespace

Derivation work(const Run& run, const Inverse& inverse) {
    const Values& values = run.values();
    if (values[LauncherVx] != 0 || values[LauncherVy] != 0 || values[Gravity] == 0 || values[Speed] == 0 ||
        run.motion.duration == 0)
        return {};
    const Goal& goal = inverse.goals.first();
    const auto gives = [&](const char* result) {
        return std::ranges::any_of(
            inverse.goals, [&](const Goal& each) { return each.kind == Goal::Kind::Result && each.result == result; });
    };
    const bool flat = values[Slope] == 0;
    const bool reaches =
        (goal.kind == Goal::Kind::Through || gives("range")) && std::abs(cosDegrees(values[Angle])) > 1e-6;
    const bool farthest = goal.kind == Goal::Kind::Maximum && (goal.result == "range" || goal.result == "slope_range");
    const double apexTime = run.motion.result(ApexTime);
    Algebra algebra{run};
    if (inverse.unknowns == QStringList{"speed"}) {
        if (reaches)
            algebra.speedThrough(goal);
        else if (gives("apex_height") && apexTime > 0 && apexTime < run.motion.duration)
            algebra.speedFromApex();
        else if (gives("flight_time") && flat && sinDegrees(values[Angle]) != 0)
            algebra.speedFromTime();
    } else if (inverse.unknowns == QStringList{"angle"}) {
        if (reaches)
            algebra.angleThrough(goal);
        else if (farthest && flat)
            algebra.bestAngleFromHeight();
        else if (farthest && values[Height] == values[LandingHeight])
            algebra.bestAngleOnSlope();
    } else if (inverse.unknowns.contains("speed") && inverse.unknowns.contains("angle") && gives("range") &&
               gives("flight_time") && flat) {
        algebra.launchFromRangeAndTime();
    }
    return algebra.w.finish();
}

} // namespace arcwise::projectile
