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
        w.step(ModelTr::tr("Height above the slope"),
               ModelTr::tr("The height of the ground below the projectile changes as it moves, so subtract that rate "
                           "of change from the vertical velocity."));
        w.remark({ModelTr::tr("Each second the projectile moves %1 horizontally, and the ground below it rises by %2"),
                  {v0x, v0x * incline}});
        return orPlainZero(w.define(known("w", Unit::Speed, Hue::Other, launch.climb(launch.velocity)),
                                    v0y - v0x * incline,
                                    {ModelTr::tr("Initial rate of increase of the height above the slope")}));
    }

    /// Writes the landing equation, drop + climb·T − ½gT² = 0.
    void setUpLanding(const Expr& climb) const {
        const Expr ground = sloped ? level + v0x * time * tangent(w.parameter(Slope)) : level;
        const Expr fall = half() * g * square(time);
        const bool plain = !sloped && isZero(level);
        const Reason lands{ModelTr::tr("At landing, y equals the height of the ground: substitute t = %1 into %2"),
                           {time, citation(y)}};
        if (!plain)
            w.start(heightAt(time), ground, lands);
        w.law(drop + climb * time - fall, 0,
              plain    ? lands
              : sloped ? Reason{ModelTr::tr("Move all terms to the left, and collect the terms in %1 using %2"),
                                {time, citation("w")}}
                       : why::subtract(level),
              !plain);
    }

    void solveByFactors(const Expr& climb) {
        w.move(time * (climb - half() * g * time), 0, why::takeOut(time));
        w.move(climb - half() * g * time, 0,
               {ModelTr::tr("One of the factors is zero. %1 = 0 is the launch, so use the other factor"), {time}});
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
               {ModelTr::tr("Take the factor 4 out of the square root, and cancel 2")});
        w.conclude(time, timeFormula = (climb + root(discriminant)) / g,
                   {ModelTr::tr("The plus sign gives the later time")});
        w.let("T_2", Unit::Second, Hue::Muted, (climb - root(discriminant)) / g,
              {drop.number() > 0
                   ? ModelTr::tr("The minus sign gives a time before the launch, which is rejected")
                   : ModelTr::tr(
                         "The minus sign gives the time at which the projectile passes this height on the way up")});
    }

    void flightTime() {
        const Expr climb = sloped ? climbFromSlope() : v0y;
        const QString title = ModelTr::tr("Time of flight");
        if (run.motion.ending != Ending::Landed) {
            w.step(title,
                   ModelTr::tr(
                       "The projectile never lands, so the equation for the time of flight has no positive root."));
            if (!isZero(g))
                w.let("Δ", Unit::SquareSpeed, Hue::Ink, square(climb) + 2 * g * drop,
                      {ModelTr::tr("The discriminant, with %1 equal to the height of the ground"), {citation(y)}});
            return;
        }
        if (launch.landsAtOnce()) {
            w.step(title, ModelTr::tr(
                              "The projectile starts on the ground and does not rise, so the time of flight is zero."));
            w.define(time, 0);
            return;
        }
        w.step(title,
               isZero(g) ? ModelTr::tr("Without gravity, the height above the ground decreases at a constant rate.")
               : isZero(drop)
                   ? ModelTr::tr("The projectile lands when it returns to the ground. The root T = 0 is the launch.")
               : isZero(climb) && vertical ? ModelTr::tr("The body lands when it has fallen through the launch height.")
               : isZero(climb) ? ModelTr::tr("The projectile lands when it has fallen through the launch height. The "
                                             "horizontal velocity does not affect this time.")
               : drop.number() > 0
                   ? ModelTr::tr("Setting y equal to the height of the ground gives a quadratic equation in T. The "
                                 "negative root is rejected, because it is before the launch.")
                   : ModelTr::tr("Setting y equal to the height of the ground gives a quadratic equation in T. The "
                                 "smaller root is rejected, because the projectile is then still rising."));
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
                   {ModelTr::tr("Double-angle formula. This result holds only on level ground")});
        w.remark({ModelTr::tr("The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The "
                              "complementary angles %1 and 90° − %1 give the same range"),
                  {angle}});
    }

    void rangeAcross() const {
        const bool onLevelGround = launcherAtRest && !sloped && isZero(drop) && run.motion.duration > 0;
        w.step(ModelTr::tr("Range"),
               onLevelGround
                   ? ModelTr::tr("The horizontal velocity is constant. On level ground, substituting the time of "
                                 "flight gives the range in terms of the launch speed and angle.")
                   : ModelTr::tr(
                         "The horizontal velocity is constant, so the range is horizontal velocity × time of flight."));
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
            w.start(
                cosine(w.parameter(Slope)), range / along,
                {ModelTr::tr("The distance along the slope is the hypotenuse, and the range is the adjacent side")});
        w.conclude(along, range / cosine(w.parameter(Slope)), why::alone(along));
    }

    void apex() const {
        const Expr when = w.result(ApexTime);
        const Expr height = w.result(ApexHeight);
        if (when.number() == 0 || when.number() == run.motion.duration) {
            const bool rises = when.number() > 0;
            w.step(ModelTr::tr("Highest point"),
                   rises
                       ? ModelTr::tr(
                             "The projectile is still rising when it lands, so the landing point is the highest point.")
                       : ModelTr::tr("The projectile never rises, so the launch point is the highest point."));
            if (!rises)
                w.makeExtra();
            w.define(when,
                     rises && run.motion.ending == Ending::Landed ? time
                     : rises                                      ? w.parameter(Duration)
                                                                  : Expr(0),
                     {ModelTr::tr("The highest point is at one end of the flight")});
            w.define(height, heightAt(rises ? when : Expr(0)), why::putInto(t, when, y));
            return;
        }
        w.step(ModelTr::tr("Highest point"), w.byCalculus()
                                                 ? ModelTr::tr("The height is a maximum where its derivative is zero.")
                                                 : ModelTr::tr("At the highest point, the vertical velocity is zero."));
        if (w.byCalculus())
            w.start(rate(y), v0y - g * t, {ModelTr::tr("Differentiate %1"), {citation(y)}});
        w.start(v0y - g * when, 0,
                w.byCalculus() ? Reason{ModelTr::tr("Set the derivative equal to zero")} : why::putInto(vy, 0, vy));
        w.move(g * when, v0y, why::add(g * when));
        w.conclude(when, v0y / g, why::divideBy(g));
        w.start(height, heightAt(when), why::putInto(t, when, y));
        w.move(height, heightAt(v0y / g), why::substitute(when));
        w.move(height, y0 + square(v0y) / g - struck(g) * square(v0y) / (2 * struck(g) * g),
               {ModelTr::tr("Expand, and cancel %1"), {g}});
        w.conclude(height, y0 + square(v0y) / (2 * g), {ModelTr::tr("Collect like terms: 1 − ½ = ½")});
        if (run.style.letters != WorkingStyle::Letters::V0)
            w.start(square(v0y), 2 * g * (height - y0),
                    {ModelTr::tr("v² = u² + 2as with v = 0 gives the same result directly")});
        w.draw(momentPicture(run, Role::VelocityY, when.number(), captionOf(when)));
        w.draw(momentPicture(run, Role::Y, when.number(), captionOf(height)));
    }

    void apexPlace() const {
        w.step(ModelTr::tr("Horizontal position at maximum height"),
               ModelTr::tr("The horizontal velocity is constant."));
        w.makeExtra();
        w.define(w.result(ApexX), x0 + v0x * w.result(ApexTime), why::putInto(t, w.result(ApexTime), x));
    }

    void checkByEnergy(const Expr& speed) const {
        const Expr m = struck(w.parameter(Mass));
        const Expr first = launcherAtRest ? square(w.term(Speed)) : square(v0x) + square(v0y);
        const Expr fallen = sloped ? drop - range * tangent(w.parameter(Slope)) : drop;
        w.start(half() * m * square(speed), half() * m * first + m * g * fallen,
                {ModelTr::tr("Check by conservation of energy: gain in kinetic energy = loss of potential energy")});
        w.move(square(speed), first + 2 * g * fallen,
               {run.style.letters != WorkingStyle::Letters::V0
                    ? ModelTr::tr("Cancel the mass and multiply by 2: this is v² = u² + 2as")
                    : ModelTr::tr("Cancel the mass and multiply by 2")});
        w.conclude(speed, launcherAtRest && isZero(tidy(g * fallen)) ? w.term(Speed) : root(first + 2 * g * fallen),
                   {ModelTr::tr("This agrees with the speed found above")});
        w.onlyInFull();
    }

    void impact() const {
        const Expr speed = w.result(ImpactSpeed);
        const State end = run.motion.at(time.number());
        w.step(ModelTr::tr("Velocity at impact"),
               vertical ? ModelTr::tr("The speed is the magnitude of the velocity at landing.")
                        : ModelTr::tr("Combine the horizontal and vertical components of the velocity at landing."));
        const Expr down = w.define(known("v_Ty", Unit::Speed, Hue::Vertical, end.velocity.y), v0y - g * time,
                                   why::putInto(t, time, vy));
        if (!vertical)
            w.start(square(speed), square(v0x) + square(down), why::pythagoras());
        w.conclude(speed, hypotenuse(v0x, down),
                   vertical ? Reason{ModelTr::tr("Speed is the magnitude of the velocity")} : why::squareRoot());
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
        w.step(ModelTr::tr("Distance travelled"),
               ModelTr::tr("The distance travelled is the area under the speed–time graph."));
        w.makeExtra();
        w.start(w.channel("speed"), vertical ? magnitude(vy) : root(square(v0x) + square(vy)),
                {ModelTr::tr("The magnitude of the velocity, with the vertical component from %1"), {citation(vy)}});
        w.numerical(w.result(PathLength), {ModelTr::tr("Integrate the speed over the whole flight")});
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
