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
    const QString title = ModelTr::tr("The turning circles");
    if (momentum.number() == 0) {
        w.step(title, ModelTr::tr("With no angular momentum it swings straight through the centre, and stops where all "
                                  "its energy is potential."));
        w.start(force * r, energy, {ModelTr::tr("Put the speed to zero in %1"), {citation("energy law")}});
        w.conclude(r, energy / force, why::divideBy(force));
        w.define(w.result(MinRadius), 0, {ModelTr::tr("It passes through the centre")});
        return;
    }
    w.step(title, ModelTr::tr("At its nearest and farthest the body moves only sideways. That gives a cubic in r, "
                              "whose roots the solver finds."));
    w.start(half() * m * square(momentum / (m * r)) + force * r, energy,
            {ModelTr::tr("By %1 the speed there is %2. Put that into %3"),
             {citation("momentum"), sizeOf(momentum) / (m * r), citation("energy law")}});
    w.move(struck(m) * square(momentum) / (2 * struck(m) * m * square(r)) + force * r, energy, why::cancel(m));
    w.law(2 * m * force * power(r, 3) + square(momentum), 2 * m * energy * square(r),
          why::multiplyBy(2 * m * square(r)), true);
    const Expr guess = w.let("r_1", Unit::Metre, Hue::Other, energy / force,
                             {ModelTr::tr("A first guess leaves out the sideways motion")});
    w.onlyInFull();
    w.let("r_2", Unit::Metre, Hue::Other, (energy - square(momentum) / (2 * m * square(guess))) / force,
          {ModelTr::tr("A better one allows for it at the first guess. Repeating this closes in on the root")});
    w.onlyInFull();
    w.numerical(r, why::bySolver());
    w.numerical(w.result(MinRadius), {ModelTr::tr("The cubic's other positive root")});
}

} // namespace

Derivation derive(const Run& run) {
    Working w(run);
    const Expr force = w.term(Strength);
    const Expr m = w.parameter(Mass);
    const Expr r = w.channel("r");
    const Expr energy = w.result(Energy);

    w.step(ModelTr::tr("Newton's second law"),
           ModelTr::tr("The force always points at the centre, and its size is the same everywhere."));
    w.law(m * r * w.vector("*a", &State::acceleration), -(w.parameter(Strength) * w.vector("*r", &State::position)),
          {ModelTr::tr(
              "Mass times acceleration is the force, here times r. The minus sign turns it towards the centre")});
    w.name("law");
    w.let("a", Unit::Acceleration, Hue::Force, force / m, {ModelTr::tr("The size of the acceleration")});
    const Expr r0 = conserveMomentum(w, w.result(AngularMomentum));

    w.step(ModelTr::tr("Energy is constant"),
           ModelTr::tr("Moving out by r takes work F times r, which the body gets back on its way in."));
    w.law(half() * m * square(w.channel("speed")) + force * r, energy, {ModelTr::tr("Kinetic plus potential energy")});
    w.name("energy law");
    w.define(energy, half() * m * square(w.term(Speed)) + force * orPlainZero(r0),
             {ModelTr::tr("Put in the values at the start")});
    if (!isZero(force))
        deriveTurningCircles(w);

    w.step(ModelTr::tr("The path"),
           ModelTr::tr("School functions cannot write this path. The solver follows it in small steps."));
    addNumericalSolution(w);
    return w.finish();
}

} // namespace arcwise::central
