// The derivation of the walk along a great circle.
#include "models/shared/shared_steps.h"
#include "models/spatial/walker.h"

namespace arcwise::walker {

namespace {

struct WalkSteps {
    const Run& run;
    Working w{run};
    GreatCircle circle{run.values()};
    Expr radius = w.parameter(Radius);
    Expr angle = w.result(CentralAngle);
    Expr time = w.result(TravelTime);
    Expr sinA = w.sineOf(StartLat);
    Expr cosA = w.cosineOf(StartLat);
    Expr sinB = w.sineOf(TargetLat);
    Expr cosB = w.cosineOf(TargetLat);
    Expr a = 0;
    Expr b = 0;
    /// The change of longitude.
    Expr turn = 0;

    void directions() {
        w.step(ModelTr::tr("Two directions from the centre"),
               ModelTr::tr("Latitude and longitude give a unit vector for each place."));
        const auto direction = [&](const QString& name, Hue hue, int latitude, Vec3 value) {
            const Expr parts = tuple({w.cosineOf(latitude) * w.sineOf(latitude + 1), w.sineOf(latitude),
                                      w.cosineOf(latitude) * w.cosineOf(latitude + 1)});
            return w.define(
                symbol({name, name, Unit::None, "", hue}, Value{value, 3}), parts,
                {ModelTr::tr("Its height is the latitude's sine. Its circle of latitude has the cosine as radius")});
        };
        a = direction("*A", Hue::Horizontal, StartLat, circle.start);
        b = direction("*B", Hue::Vertical, TargetLat, circle.target);
    }

    void centralAngle() {
        w.step(ModelTr::tr("Central angle"),
               ModelTr::tr("The dot product gives its cosine. That is almost 1 for any short walk, so half angles are "
                           "used, which a calculator can tell apart."));
        const Expr rise = defineChange(w, "Δφ", Unit::Degree, Hue::Vertical, StartLat, TargetLat);
        turn = defineChange(w, "Δλ", Unit::Degree, Hue::Horizontal, StartLon, TargetLon);
        const Expr cos = cosine(angle);
        const auto halfSine = [](const Expr& of) { return square(sine(of / 2)); };
        const Expr sum = halfSine(rise) + cosA * cosB * halfSine(turn);
        w.start(cos, dotProduct(a, b), {ModelTr::tr("The dot product of two unit vectors")});
        w.move(cos,
               sinA * sinB +
                   cosA * cosB *
                       (w.sineOf(StartLon) * w.sineOf(TargetLon) + w.cosineOf(StartLon) * w.cosineOf(TargetLon)),
               {ModelTr::tr("Multiply the parts of %1 and %2, and add"), {citation(a), citation(b)}});
        w.move(cos, sinA * sinB + cosA * cosB * cosine(turn),
               {ModelTr::tr("The bracket is the cosine of a difference")});
        w.move(cos, cosine(rise) - cosA * cosB * (isZero(turn) ? turn : 1 - cosine(turn)),
               {ModelTr::tr("Add and take away %1, to make the cosine of another difference"), {cosA * cosB}});
        w.law(halfSine(angle), sum, {ModelTr::tr("Write each cosine as 1 − 2 sin² of half its angle, and tidy")}, true);
        w.conclude(angle, isZero(tidy(sum)) ? angleOf(0) : 2 * call(Function::Asin, {root(sum)}),
                   {ModelTr::tr("Take the root and the inverse sine, and double")});
    }

    void lengths() {
        const Expr distance = w.result(Distance);
        const Expr chord = w.result(Chord);
        w.step(ModelTr::tr("Arc and chord"), ModelTr::tr("An arc is the radius times the angle in radians. The chord "
                                                         "cuts through the sphere, so it is shorter."));
        w.define(distance, radius * symbol({angle->quantity.id, "σ", Unit::Radian, "", Hue::Angle}, circle.angle),
                 {ModelTr::tr("With the angle %1 in radians"), {citation(angle)}});
        w.start(chord / 2, radius * sine(angle / 2), {ModelTr::tr("Halving the angle makes two right triangles")});
        w.conclude(chord, 2 * radius * sine(angle / 2), why::multiplyBy(2));
        w.define(time, distance / w.parameter(Speed), {ModelTr::tr("Time is distance over speed")});
    }

    void bearing(int result, const QString& title, const QString& why, const QString& place, const Expr& east,
                 const Expr& north) {
        w.step(title, why);
        const Expr e = w.let("E_" + place, Unit::None, Hue::Horizontal, east,
                             {ModelTr::tr("Its dot product with the unit vector that points east there")});
        const Expr n =
            w.let("N_" + place, Unit::None, Hue::Vertical, north, {ModelTr::tr("And with the one that points north")});
        w.direction(w.result(result), e, n);
        w.restOn("*A");
    }

    void frame() {
        const Expr position = w.vector("*r", &State::position);
        w.step(ModelTr::tr("Position in time"),
               ModelTr::tr("Spherical interpolation mixes the two directions so that the angle grows steadily."));
        const Expr share =
            w.let("u", Unit::None, Hue::Ink, w.channel("t") / time, {ModelTr::tr("The share of the way that is done")});
        w.remark({ModelTr::tr("The present direction is some of %1 plus some of %2. Those three make a triangle, to "
                              "which the sine rule applies"),
                  {a, b}});
        const Expr fromA = w.let("p", Unit::None, Hue::Horizontal, sine((1 - share) * angle) / sine(angle),
                                 {ModelTr::tr("The side opposite the angle still to go")});
        const Expr fromB = w.let("q", Unit::None, Hue::Vertical, sine(share * angle) / sine(angle),
                                 {ModelTr::tr("The side opposite the angle gone")});
        w.define(position, radius * (fromA * a + fromB * b), {ModelTr::tr("Scale that direction by the radius")});

        w.step(ModelTr::tr("The walker's frame"),
               ModelTr::tr(
                   "Up is the normal. One cross product gives the sideways binormal, and a second gives forwards."));
        const Expr normal =
            w.let("*n", Unit::None, Hue::Force, position / radius, {ModelTr::tr("Straight out from the centre")});
        const Expr across = w.let("*w", Unit::None, Hue::Ink, crossProduct(a, b),
                                  {ModelTr::tr("At right angles to the plane of the walk")});
        const Expr binormal =
            w.let("*b", Unit::None, Hue::Angle, across / magnitude(across), {ModelTr::tr("Scale it to length 1")});
        const Expr forward = w.let("*f", Unit::None, Hue::Velocity, crossProduct(binormal, normal),
                                   {ModelTr::tr("At right angles to both")});
        w.law(w.vector("*v", &State::velocity), w.parameter(Speed) * forward,
              {ModelTr::tr("The velocity is the speed times that direction")});
    }
};

} // namespace

Derivation derive(const Run& run) {
    WalkSteps s{run};
    s.directions();
    s.centralAngle();
    s.lengths();
    if (s.circle.ambiguous) {
        s.w.step(ModelTr::tr("The walker's frame"),
                 ModelTr::tr(
                     "The two directions lie on one line, so their cross product is zero and fixes no way to face."));
        return s.w.finish();
    }
    s.bearing(InitialBearing, ModelTr::tr("First bearing"),
              ModelTr::tr("Split the target's direction into the start's own east and north. A bearing is counted from "
                          "north towards east."),
              "A", s.cosB * sine(s.turn), s.cosA * s.sinB - s.sinA * s.cosB * cosine(s.turn));
    s.bearing(
        FinalBearing, ModelTr::tr("Last bearing"),
        ModelTr::tr(
            "It arrives heading away from the start, so split the opposite of the start's direction at the target."),
        "B", s.cosA * sine(s.turn), s.cosA * s.sinB * cosine(s.turn) - s.sinA * s.cosB);
    s.frame();
    return s.w.finish();
}

} // namespace arcwise::walker
