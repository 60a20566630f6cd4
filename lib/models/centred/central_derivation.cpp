// The derivation of the motion under a pull of constant size.
#include "models/centred/central.h"
#include "models/centred/centred.h"
#include "models/shared/shared_steps.h"

namespace arcwise::central {

using namespace centred;

namespace {

void deriveTurningCircles(Working& w) {
    const Expr force = w.parameter(Strength);
    const Expr m = w.parameter(Mass);
    const Expr energy = w.result(Energy);
    const Expr momentum = w.result(AngularMomentum);
    const Expr r = w.result(MaxRadius);
    const QString title = ModelTr::tr("Minimum and maximum distances");
    if (momentum.number() == 0) {
        w.step(title, ModelTr::tr("With zero angular momentum the particle oscillates through the centre, and is "
                                  "momentarily at rest where all its energy is potential."));
        w.start(force * r, energy, {ModelTr::tr("Set the speed to zero in %1"), {citation("energy law")}});
        w.conclude(r, energy / force, why::divideBy(force));
        w.define(w.result(MinRadius), 0, {ModelTr::tr("The particle passes through the centre")});
        return;
    }
    w.step(title, ModelTr::tr("At the minimum and maximum distances the radial velocity is zero. This gives a cubic in "
                              "r, which is solved numerically."));
    w.start(half() * m * square(momentum / (m * r)) + force * r, energy,
            {ModelTr::tr("By %1 the speed there is %2. Substitute into %3"),
             {citation("momentum"), sizeOf(momentum) / (m * r), citation("energy law")}});
    w.move(struck(m) * square(momentum) / (2 * struck(m) * m * square(r)) + force * r, energy, why::cancel(m));
    w.law(2 * m * force * power(r, 3) + square(momentum), 2 * m * energy * square(r),
          why::multiplyBy(2 * m * square(r)), true);
    const Expr guess = w.let("r_1", Unit::Metre, Hue::Other, energy / force,
                             {ModelTr::tr("First approximation: ignore the transverse motion")});
    w.onlyInFull();
    w.let("r_2", Unit::Metre, Hue::Other, (energy - square(momentum) / (2 * m * square(guess))) / force,
          {ModelTr::tr("Second approximation: find the transverse term from the first approximation. Repeating "
                       "this step converges to the root")});
    w.onlyInFull();
    w.numerical(r, why::bySolver());
    w.numerical(w.result(MinRadius), {ModelTr::tr("The other positive root of the cubic")});
}

} // namespace

Derivation derive(const Run& run) {
    Working w(run);
    const Expr force = w.term(Strength);
    const Expr m = w.parameter(Mass);
    const Expr r = w.channel("r");
    const Expr energy = w.result(Energy);

    w.step(ModelTr::tr("Newton's second law"),
           ModelTr::tr("The force always points towards the centre, and has constant magnitude."));
    w.law(m * r * w.vector("*a", &State::acceleration), -(w.parameter(Strength) * w.vector("*r", &State::position)),
          {ModelTr::tr("F = ma, multiplied by r. The minus sign shows that the force is towards the centre")});
    w.name("law");
    w.let("a", Unit::Acceleration, Hue::Force, force / m, {ModelTr::tr("Magnitude of the acceleration")});
    const Expr r0 = conserveMomentum(w, w.result(AngularMomentum));

    w.step(ModelTr::tr("Conservation of energy"),
           ModelTr::tr(
               "The work done against the force in moving out to distance r is Fr, so the potential energy is Fr."));
    w.law(half() * m * square(w.channel("speed")) + force * r, energy,
          {ModelTr::tr("Kinetic energy plus potential energy")});
    w.name("energy law");
    w.define(energy, half() * m * square(w.term(Speed)) + force * orPlainZero(r0),
             {ModelTr::tr("Substitute the initial values")});
    if (!isZero(force))
        deriveTurningCircles(w);

    w.step(ModelTr::tr("Trajectory"),
           ModelTr::tr(
               "The trajectory cannot be written with elementary functions, so it is found by numerical integration."));
    addNumericalSolution(w);
    return w.finish();
}

} // namespace arcwise::central
