// The derivation of the arrow's arc.
#include "models/spatial/arrow.h"

namespace arcwise::arrow {

Derivation derive(const Run& run) {
    Working w(run);
    const Expr h = w.parameter(ArcHeight);
    const Expr y0 = w.parameter(StartY);
    const Expr distance = w.result(Distance);
    const Expr time = w.result(FlightTime);

    w.step(ModelTr::tr("The way over the ground"),
           ModelTr::tr("Seen from above, the arrow flies straight and at a steady speed."));
    const Expr dx = w.let("Δx", Unit::Metre, Hue::Horizontal, w.parameter(TargetX) - w.parameter(StartX));
    const Expr dz = w.let("Δz", Unit::Metre, Hue::Other, w.parameter(TargetZ) - w.parameter(StartZ));
    w.define(distance, root(square(dx) + square(dz)));
    w.define(time, distance / w.parameter(Speed));
    const Expr d = w.let("d", Unit::Metre, Hue::Horizontal, w.parameter(Speed) * w.channel("t"));

    w.step(ModelTr::tr("A quadratic with the right roots"),
           ModelTr::tr("This one is zero at the start and at the target, and positive between them."));
    const Expr q = w.let("q", Unit::SquareMetre, Hue::Ink, -square(d) + distance * d);

    w.step(ModelTr::tr("Its vertex"), ModelTr::tr("A parabola peaks halfway between its roots."));
    const Expr vertex = w.let("d_v", Unit::Metre, Hue::Horizontal, distance / 2);
    w.law(-square(vertex) + distance * vertex, square(distance) / 4);

    w.step(ModelTr::tr("Scale it to the arc height"),
           ModelTr::tr("Dividing by the peak makes the peak 1. Multiplying by h then makes it h."));
    const Expr arc = w.let("p", Unit::Metre, Hue::Other, h * (4 / square(distance)) * q);

    w.step(ModelTr::tr("Add the straight line"),
           ModelTr::tr("The arc sits on the line from the start to the target, so it meets both at any heights."));
    const Expr dy = w.let("Δy", Unit::Metre, Hue::Vertical, w.parameter(TargetY) - y0);
    w.define(w.channel("y"), y0 + dy / distance * d + arc);

    w.step(ModelTr::tr("Heading"),
           ModelTr::tr("Unlike arctan, atan2 sees both signs, so it is right in every direction."));
    w.define(w.result(Heading), call(Function::Atan2, {dx, dz}));

    w.step(ModelTr::tr("Pitch"),
           ModelTr::tr("The arrow points along the tangent, so its pitch is the angle of the slope."));
    const Expr slope = w.let("m", Unit::None, Hue::Ink, dy / distance + 4 * h / distance * (1 - 2 * d / distance));
    w.define(w.channel("pitch"), call(Function::Atan, {slope}));
    w.define(w.result(LaunchPitch), call(Function::Atan, {(dy + 4 * h) / distance}));

    if (std::abs(dy.number()) < 4 * h.number()) {
        w.step(
            ModelTr::tr("The true apex"),
            ModelTr::tr("The top is where the slope is zero. It lies towards the higher end, and not at the middle."));
        w.let("d_H", Unit::Metre, Hue::Horizontal, distance / 2 + distance * dy / (8 * h));
        w.define(w.result(ApexHeight), y0 + square(dy + 4 * h) / (16 * h));
    } else {
        w.step(ModelTr::tr("The true apex"),
               ModelTr::tr("The slope is nowhere zero on the way, so the higher end is the highest point."));
        w.define(w.result(ApexHeight), dy.number() > 0 ? w.parameter(TargetY) : y0);
    }

    w.step(ModelTr::tr("Equivalent gravity"),
           ModelTr::tr("A real throw with this path and this time would need this g."));
    w.define(w.result(EquivalentGravity), 8 * h / square(time));
    return w.finish();
}

} // namespace arcwise::arrow
