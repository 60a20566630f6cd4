// The derivation of the oscillator's motion.
#include "models/centred/oscillator.h"
#include "models/shared/shared_steps.h"

namespace arcwise::oscillator {

namespace {

struct OscillatorAxis {
    Working& w;
    int axis;
    QString letter = axis == 0 ? "x" : "y";
    Expr position = w.channel(letter);
    Expr velocity = w.channel("v" + letter);
    Expr acceleration = w.channel("a" + letter);
    Expr amplitude = w.term(AmplitudeX + axis);
    Expr omega = w.term(OmegaX + axis);
    Expr m = w.parameter(Mass);
    /// The initial phase, in radians like the ωt that it is added to, since a calculator cannot mix angle units.
    Expr start =
        isZero(w.term(PhaseX + axis))
            ? Expr(0)
            : symbol({w.parameter(PhaseX + axis)->quantity.id, "φ_" + letter, Unit::Radian, "", position->quantity.hue},
                     w.parameter(PhaseX + axis).number());
    Expr phase = omega * w.channel("t") + start;
    bool swings = !isZero(amplitude) && !isZero(omega);

    void law() const {
        if (swings)
            w.start(struck(m) * acceleration, -(struck(m) * square(omega) * position),
                    {ModelTr::tr("Mass times acceleration is the spring's pull, whose stiffness is written %1"),
                     {m * square(omega)}});
        w.law(acceleration, -(square(omega) * position),
              swings ? why::cancel(m) : Reason{ModelTr::tr("This axis stands still")}, swings);
        w.name("law " + letter);
    }

    void velocityInTime() const {
        if (swings && w.byCalculus())
            w.start(velocity, rate(position), {ModelTr::tr("Velocity is the rate of change of position")});
        w.define(velocity, amplitude * omega * cosine(phase),
                 !swings          ? Reason{ModelTr::tr("This axis stands still")}
                 : w.byCalculus() ? Reason{ModelTr::tr("Differentiate %1 by the chain rule"), {citation(position)}}
                                  : Reason{ModelTr::tr("The point goes round at %1, at right angles to its radius, and "
                                                       "this is that velocity's shadow"),
                                           {amplitude * omega}});
        if (!swings)
            return;
        w.start(acceleration, -(amplitude * square(omega) * sine(phase)),
                {w.byCalculus()
                     ? ModelTr::tr("Differentiate again")
                     : ModelTr::tr("The point accelerates towards the centre, and this is the shadow of that")});
        w.move(acceleration, -(square(omega) * position),
               {ModelTr::tr("By %1 this is the law %2, so the sine is right"),
                {citation(position), citation("law " + letter)}});
    }

    void period() const {
        if (isZero(omega))
            return;
        const Expr time = w.result(PeriodX + axis);
        w.start(sizeOf(omega) * time, 2 * pi(), {ModelTr::tr("In one period the angle grows by a whole turn")});
        w.conclude(time, 2 * pi() / sizeOf(omega), why::divideBy(sizeOf(omega)));
        w.draw(momentPicture(w.run(), position->quantity.role, std::min(time.number(), w.run().motion.duration),
                             time.number() <= w.run().motion.duration ? captionOf(time) : Caption{}));
    }

    void energy() const {
        if (!swings)
            return;
        const Expr sum = half() * m * square(velocity) + half() * m * square(omega) * square(position);
        const Expr whole = half() * m * square(amplitude * omega);
        w.start(sum, whole * (square(cosine(phase)) + square(sine(phase))),
                {ModelTr::tr("Add the kinetic and the spring's energy, with %1 and %2"),
                 {citation(velocity), citation(position)}});
        w.move(sum, whole, {ModelTr::tr("A squared cosine and a squared sine add up to 1")});
    }
};

} // namespace

Derivation derive(const Run& run) {
    Working w(run);
    const std::array<OscillatorAxis, 2> swings{{{w, 0}, {w, 1}}};

    w.step(ModelTr::tr("Newton's second law"),
           ModelTr::tr("On each axis a spring pulls back in proportion to the distance from the middle."));
    std::ranges::for_each(swings, &OscillatorAxis::law);
    w.step(ModelTr::tr("Position in time"),
           ModelTr::tr("A sine has just this acceleration. It is the shadow of a point that goes steadily round a "
                       "circle. Its angle is in radians."));
    for (const OscillatorAxis& each : swings)
        w.define(each.position, each.amplitude * sine(each.phase),
                 {ModelTr::tr("The radius times the sine of the angle reached")});
    w.step(ModelTr::tr("Velocity in time"), ModelTr::tr("The velocity is the slope of the position graph."));
    std::ranges::for_each(swings, &OscillatorAxis::velocityInTime);
    if (run.motion.results[PeriodX] || run.motion.results[PeriodY])
        w.step(ModelTr::tr("Period"), ModelTr::tr("One swing is one whole turn of the reference circle."));
    std::ranges::for_each(swings, &OscillatorAxis::period);

    if (run.motion.results[ClosingTime]) {
        w.step(ModelTr::tr("When the figure closes"),
               ModelTr::tr("It closes when both axes have made a whole number of swings at the same moment."));
        const auto count = [&](int axis) {
            return Expr(std::round(run.motion.result(ClosingTime) / run.motion.result(PeriodX + axis)));
        };
        w.start(sizeOf(swings[0].omega) / sizeOf(swings[1].omega), count(0) / count(1),
                {ModelTr::tr("The ratio of the rates, in its lowest terms")});
        for (const int axis : {0, 1})
            w.define(w.result(ClosingTime), count(axis) * w.result(PeriodX + axis),
                     {ModelTr::tr("So many swings of %1"), {swings[axis].position}});
    }
    w.step(ModelTr::tr("Energy is constant"),
           ModelTr::tr("It passes back and forth between the motion and the springs."));
    std::ranges::for_each(swings, &OscillatorAxis::energy);
    w.define(w.channel("total_energy"),
             half() * w.parameter(Mass) *
                 (square(swings[0].amplitude * swings[0].omega) + square(swings[1].amplitude * swings[1].omega)),
             {ModelTr::tr("Add the two axes")});
    return w.finish();
}

} // namespace arcwise::oscillator
