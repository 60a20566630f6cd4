// The derivation of the walk along a great circle.
#include "models/spatial/walker.h"

namespace arcwise::walker {

Derivation derive(const Run& run) {
    Working w(run);
    const GreatCircle circle(run.values());
    const Expr radius = w.parameter(Radius);
    const Expr angle = w.result(CentralAngle);
    const Expr time = w.result(TravelTime);
    const auto direction = [&](const QString& symbol, Hue hue, int latitude) {
        const Expr lat = w.parameter(latitude);
        const Expr lon = w.parameter(latitude + 1);
        return w.let(symbol, Unit::None, hue, tuple({cosine(lat) * sine(lon), sine(lat), cosine(lat) * cosine(lon)}));
    };

    w.step(ModelTr::tr("Two directions from the centre"),
           ModelTr::tr("Latitude and longitude give a unit vector for each place."));
    const Expr a = direction("*A", Hue::Horizontal, StartLat);
    const Expr b = direction("*B", Hue::Vertical, TargetLat);

    w.step(ModelTr::tr("Central angle"),
           ModelTr::tr("The dot product of two unit vectors is the cosine of the angle between them."));
    const Expr product = w.let("k", Unit::None, Hue::Ink, dotProduct(a, b));
    w.define(angle, call(Function::Acos, {product}));

    w.step(
        ModelTr::tr("Arc and chord"),
        ModelTr::tr(
            "An arc is the radius times the angle in radians. The chord cuts through the sphere, so it is shorter."));
    w.define(w.result(Distance),
             radius * symbol({angle->quantity.id, "σ", Unit::Radian, "", Hue::Angle}, circle.angle));
    w.define(w.result(Chord), 2 * radius * sine(angle / 2));
    w.define(time, w.result(Distance) / w.parameter(Speed));

    if (circle.ambiguous) {
        w.step(ModelTr::tr("The walker's frame"),
               ModelTr::tr(
                   "The two directions lie on one line, so their cross product is zero and fixes no way to face."));
        return w.finish();
    }
    const Expr position = w.vector("*r", &State::position);
    w.step(ModelTr::tr("Position in time"),
           ModelTr::tr("Spherical interpolation mixes the two directions so that the angle grows steadily."));
    const Expr share = w.let("u", Unit::None, Hue::Ink, w.channel("t") / time);
    const Expr fromA = w.let("p", Unit::None, Hue::Horizontal, sine((1 - share) * angle) / sine(angle));
    const Expr fromB = w.let("q", Unit::None, Hue::Vertical, sine(share * angle) / sine(angle));
    w.define(position, radius * (fromA * a + fromB * b));

    w.step(
        ModelTr::tr("The walker's frame"),
        ModelTr::tr("Up is the normal. One cross product gives the sideways binormal, and a second gives forwards."));
    const Expr normal = w.let("*n", Unit::None, Hue::Force, position / radius);
    const Expr across = w.let("*w", Unit::None, Hue::Ink, crossProduct(a, b));
    const Expr binormal = w.let("*b", Unit::None, Hue::Angle, across / magnitude(across));
    const Expr forward = w.let("*f", Unit::None, Hue::Velocity, crossProduct(binormal, normal));
    w.law(w.vector("*v", &State::velocity), w.parameter(Speed) * forward);
    return w.finish();
}

} // namespace arcwise::walker
