// The derivation of a throw in a vacuum, from its motion to each of its results.
#include "models/thrown/flight_steps.h"

namespace arcwise::projectile {

using namespace thrown;

namespace {

struct ResultSteps : FlightSymbols {
    Expr time = w.result(FlightTime);
    Expr range = w.result(Range);
    Expr level = w.term(LandingHeight);
    /// How far the launch is above the ground.
    Expr drop = values[Height] == values[LandingHeight] ? Expr(0) : tidy(y0 - level);
    bool sloped = values[Slope] != 0 && !vertical;
    /// The formula for the flight time, once it has been found.
    Expr timeFormula = 0;

    Expr climbFromSlope() const {
        const Expr incline = tangent(w.parameter(Slope));
        w.step(ModelTr::tr("Rising from the slope"),
               ModelTr::tr("The ground climbs as the body moves across, so take its climb from the body's."));
        w.remark({ModelTr::tr("Each second the body moves %1 across, and the ground under it rises by %2"),
                  {v0x, v0x * incline}});
        return orPlainZero(w.define(known("w", Unit::Speed, Hue::Other, launch.climb(launch.velocity)),
                                    v0y - v0x * incline, {ModelTr::tr("How fast it leaves the ground at first")}));
    }

    /// Writes the landing equation, drop + climb·T − ½gT² = 0.
    void setUpLanding(const Expr& climb) const {
        const Expr ground = sloped ? level + v0x * time * tangent(w.parameter(Slope)) : level;
        const Expr fall = half() * g * square(time);
        const bool plain = !sloped && isZero(level);
        const Reason lands{ModelTr::tr("It lands when y is the height of the ground: put t = %1 into %2"),
                           {time, citation(y)}};
        if (!plain)
            w.start(heightAt(time), ground, lands);
        w.law(drop + climb * time - fall, 0,
              plain    ? lands
              : sloped ? Reason{ModelTr::tr("Bring every term to the left, and collect those in %1 by %2"),
                                {time, citation("w")}}
                       : why::subtract(level),
              !plain);
    }

    void solveByFactors(const Expr& climb) {
        w.move(time * (climb - half() * g * time), 0, why::takeOut(time));
        w.move(climb - half() * g * time, 0,
               {ModelTr::tr("A product is zero when a factor is. %1 = 0 is the launch, so take the other"), {time}});
        w.move(half() * g * time, climb, why::add(half() * g * time));
        w.conclude(time, timeFormula = 2 * climb / g, why::divideBy(half() * g));
    }

    void solveBySquareRoot() {
        w.move(half() * g * square(time), drop, why::add(half() * g * square(time)));
        w.move(square(time), 2 * drop / g, why::divideBy(half() * g));
        w.conclude(time, timeFormula = root(2 * drop / g), why::squareRoot());
    }

    void solveByFormula(const Expr& climb) {
        const Expr discriminant = square(climb) + 2 * g * drop;
        w.move(g * square(time) - 2 * climb * time - 2 * drop, 0, why::multiplyBy(-2));
        w.move(time, plusMinus(2 * climb, root(4 * square(climb) + 8 * g * drop), true) / (2 * g),
               why::quadraticFormula(g, -(2 * climb), -(2 * drop)));
        w.move(time, plusMinus(struck(2) * climb, struck(2) * root(discriminant), true) / (struck(2) * g),
               {ModelTr::tr("Take 4 out of the root as 2, and cancel")});
        w.conclude(time, timeFormula = (climb + root(discriminant)) / g,
                   {ModelTr::tr("The plus sign gives the later time")});
        w.let("T_2", Unit::Second, Hue::Muted, (climb - root(discriminant)) / g,
              {drop.number() > 0 ? ModelTr::tr("The minus sign gives a time before the launch")
                                 : ModelTr::tr("The minus sign gives the time on the way up")});
    }

    void flightTime() {
        const Expr climb = sloped ? climbFromSlope() : v0y;
        const QString title = ModelTr::tr("Flight time");
        if (run.motion.ending != Ending::Landed) {
            w.step(title, ModelTr::tr("The path never comes down on to the ground, so the landing equation has no root "
                                      "after the launch."));
            if (!isZero(g))
                w.let("Δ", Unit::SquareSpeed, Hue::Ink, square(climb) + 2 * g * drop,
                      {ModelTr::tr("The discriminant, when %1 is set to the height of the ground"), {citation(y)}});
            return;
        }
        if (launch.landsAtOnce()) {
            w.step(title, ModelTr::tr("The body starts on the ground and does not rise from it, so it lands at once."));
            w.define(time, 0);
            return;
        }
        w.step(title,
               isZero(g) ? ModelTr::tr("With no gravity the height above the ground falls steadily to zero.")
               : isZero(drop)
                   ? ModelTr::tr("It lands when it is back on the ground. The other root, zero, is the launch itself.")
               : isZero(climb) && vertical ? ModelTr::tr("It lands when it has fallen the whole height.")
               : isZero(climb)
                   ? ModelTr::tr("It lands when it has fallen the whole height. Moving across makes no difference.")
               : drop.number() > 0 ? ModelTr::tr("It lands when it reaches the ground: a quadratic in T. The other "
                                                 "root is dropped, because it lies before the launch.")
                                   : ModelTr::tr("It lands when it reaches the ground: a quadratic in T. The other "
                                                 "root is dropped, because there it passes the level on its way up."));
        setUpLanding(climb);
        if (isZero(g))
            w.conclude(time, timeFormula = -(drop / climb), why::alone(time));
        else if (isZero(drop))
            solveByFactors(climb);
        else if (isZero(climb))
            solveBySquareRoot();
        else
            solveByFormula(climb);
        w.draw(momentPicture(run, Role::Y, time.number(), captionOf(time)));
    }

    void rangeOnLevelGround() const {
        const Expr speed = w.parameter(Speed);
        const Expr angle = w.parameter(Angle);
        w.move(range, speed * cosine(angle) * (2 * speed * sine(angle) / g), why::substituteBoth(v0x, v0y));
        w.move(range, square(speed) * (2 * sine(angle) * cosine(angle)) / g, why::collectFactors());
        w.conclude(range, square(speed) * sine(2 * angle) / g,
                   {ModelTr::tr("The double-angle formula. This holds on level ground only")});
        w.remark({ModelTr::tr("A sine is at most 1, so the range is greatest at %1 = 45°. The angles %1 and 90° − %1 "
                              "give the same range"),
                  {angle}});
    }

    void rangeAcross() const {
        const bool onLevelGround = launcherAtRest && !sloped && isZero(drop) && run.motion.duration > 0;
        w.step(ModelTr::tr("Range"),
               onLevelGround ? ModelTr::tr("It moves across at a steady speed for the whole flight. On level ground, "
                                           "putting in the flight time gives a formula in the speed and the angle.")
                             : ModelTr::tr("It moves across at a steady speed for the whole flight."));
        w.define(range, v0x * time, why::putInto(t, time, x));
        w.move(range, v0x * timeFormula, why::substitute(time));
        if (onLevelGround)
            rangeOnLevelGround();
        const Vec3 end = run.motion.at(time.number()).position;
        w.draw(Scene{{{.shape = Shape::Line,
                       .points = {{launch.position.x, end.y}, end},
                       .hue = Hue::Horizontal,
                       .weight = Weight::Bold}}});
        if (!sloped)
            return;
        const Expr along = w.result(SlopeRange);
        if (range.number() != 0)
            w.start(cosine(w.parameter(Slope)), range / along,
                    {ModelTr::tr("The slope is the hypotenuse over the range")});
        w.conclude(along, range / cosine(w.parameter(Slope)), why::alone(along));
    }

    void apex() const {
        const Expr when = w.result(ApexTime);
        const Expr height = w.result(ApexHeight);
        if (when.number() == 0 || when.number() == run.motion.duration) {
            const bool rises = when.number() > 0;
            w.step(ModelTr::tr("Apex"),
                   rises ? ModelTr::tr("The body is still rising when it lands, so its highest point is the landing.")
                         : ModelTr::tr("The body never rises, so its highest point is the launch."));
            if (!rises)
                w.makeExtra();
            w.define(when,
                     rises && run.motion.ending == Ending::Landed ? time
                     : rises                                      ? w.parameter(Duration)
                                                                  : Expr(0),
                     {ModelTr::tr("One end of the flight")});
            w.define(height, heightAt(rises ? when : Expr(0)), why::putInto(t, when, y));
            return;
        }
        w.step(ModelTr::tr("Apex"), w.byCalculus()
                                        ? ModelTr::tr("The height is greatest where its derivative is zero.")
                                        : ModelTr::tr("At the top the vertical velocity is zero for an instant."));
        if (w.byCalculus())
            w.start(rate(y), v0y - g * t, {ModelTr::tr("Differentiate %1"), {citation(y)}});
        w.start(v0y - g * when, 0,
                w.byCalculus() ? Reason{ModelTr::tr("Set the derivative to zero")} : why::putInto(vy, 0, vy));
        w.move(g * when, v0y, why::add(g * when));
        w.conclude(when, v0y / g, why::divideBy(g));
        w.start(height, heightAt(when), why::putInto(t, when, y));
        w.move(height, heightAt(v0y / g), why::substitute(when));
        w.move(height, y0 + square(v0y) / g - struck(g) * square(v0y) / (2 * struck(g) * g),
               {ModelTr::tr("Multiply out, and cancel %1"), {g}});
        w.conclude(height, y0 + square(v0y) / (2 * g), {ModelTr::tr("A whole less a half is a half")});
        if (run.style.letters == WorkingStyle::Letters::Suvat)
            w.start(square(v0y), 2 * g * (height - y0),
                    {ModelTr::tr("v² = u² + 2as, with v = 0, gives the same in one line")});
        w.draw(momentPicture(run, Role::VelocityY, when.number(), captionOf(when)));
        w.draw(momentPicture(run, Role::Y, when.number(), captionOf(height)));
    }

    void apexPlace() const {
        w.step(ModelTr::tr("Apex position"), ModelTr::tr("It has moved across at a steady speed until then."));
        w.makeExtra();
        w.define(w.result(ApexX), x0 + v0x * w.result(ApexTime), why::putInto(t, w.result(ApexTime), x));
    }

    void checkByEnergy(const Expr& speed) const {
        const Expr m = struck(w.parameter(Mass));
        const Expr first = launcherAtRest ? square(w.term(Speed)) : square(v0x) + square(v0y);
        const Expr fallen = sloped ? drop - range * tangent(w.parameter(Slope)) : drop;
        w.start(half() * m * square(speed), half() * m * first + m * g * fallen,
                {ModelTr::tr("A check by energy: the kinetic energy grows by the weight times the height lost")});
        w.move(square(speed), first + 2 * g * fallen,
               {run.style.letters == WorkingStyle::Letters::Suvat
                    ? ModelTr::tr("Cancel the mass, and double: this is v² = u² + 2as")
                    : ModelTr::tr("Cancel the mass, and double")});
        w.conclude(speed, launcherAtRest && isZero(tidy(g * fallen)) ? w.term(Speed) : root(first + 2 * g * fallen),
                   {ModelTr::tr("The same speed as before")});
        w.onlyInFull();
    }

    void impact() const {
        const Expr speed = w.result(ImpactSpeed);
        const State end = run.motion.at(time.number());
        w.step(ModelTr::tr("Impact"), vertical
                                          ? ModelTr::tr("The speed is the size of the velocity at landing.")
                                          : ModelTr::tr("Put the two parts of the velocity at landing back together."));
        const Expr down = w.define(known("v_Ty", Unit::Speed, Hue::Vertical, end.velocity.y), v0y - g * time,
                                   why::putInto(t, time, vy));
        if (!vertical)
            w.start(square(speed), square(v0x) + square(down), why::pythagoras());
        w.conclude(speed, hypotenuse(v0x, down),
                   vertical ? Reason{ModelTr::tr("A speed has no sign")} : why::squareRoot());
        if (!vertical)
            w.direction(w.result(ImpactAngle), down, sizeOf(v0x));
        checkByEnergy(speed);
        const auto arrow = [&](Vec3 vector, Vec3 after, Hue hue, const Caption& caption) {
            return Mark{.shape = Shape::Vector,
                        .points = {end.position, vector},
                        .hue = hue,
                        .caption = caption,
                        .vectorUnit = Unit::Speed,
                        .after = after - end.velocity};
        };
        // The velocity triangle ends at the landing point, so that it is drawn above the ground.
        Scene triangle{{arrow(end.velocity, {}, Hue::Velocity, captionOf(speed))}};
        if (!vertical)
            triangle.append({{arrow({end.velocity.x, 0}, {}, Hue::Horizontal, {"v_x"}),
                              arrow({0, end.velocity.y}, {end.velocity.x, 0}, Hue::Vertical, {"v_Ty"})}});
        w.draw(triangle);
    }

    void pathLength() const {
        w.step(ModelTr::tr("Path length"),
               ModelTr::tr("The distance travelled is the area under the graph of the speed."));
        w.makeExtra();
        w.start(w.channel("speed"), vertical ? magnitude(vy) : root(square(v0x) + square(vy)),
                {ModelTr::tr("The size of the velocity, whose vertical part is %1"), {citation(vy)}});
        w.numerical(w.result(PathLength), {ModelTr::tr("Add up speed times time over the whole flight")});
        w.draw(areaPicture(run, Role::Speed, {}, {"s"}));
    }
};

} // namespace

void deriveResults(const FlightSymbols& flight) {
    ResultSteps steps{flight};
    const Motion& motion = flight.run.motion;
    const bool landed = motion.ending == Ending::Landed;
    if (flight.launch.grounded)
        steps.flightTime();
    if (landed && !flight.vertical)
        steps.rangeAcross();

    if (motion.results[ApexTime])
        steps.apex();
    if (motion.results[ApexTime] && !flight.vertical)
        steps.apexPlace();
    if (landed)
        steps.impact();
    steps.pathLength();
}

} // namespace arcwise::projectile
