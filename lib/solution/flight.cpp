#include "solution/flight.h"

#include "base/tr.h"
#include "formula/tidy.h"

namespace arcwise::solution {

bool isFreeFlight(const Run& run) {
    const Motion& flight = run.motion.derivedPart();
    return run.model().abilities.launch && !run.model().origin.equationSet &&
           fallsFreely(flight.path, 0, flight.duration) &&
           flight.at(0).acceleration.y == -run.scenario.value(Role::Gravity);
}

Flight::Flight(Subject& subject) : m_subject(subject) {
    m_fromRest = isZero(subject.term(Role::CarrierVx)) && isZero(subject.term(Role::CarrierVy));
    m_downwards = prefersDownwards();
    Instant* landing = subject.landing();
    m_level = landing && isZero(m_slope) && isGiven(m_y0 - m_ground) && m_y0.number() == m_ground.number() &&
              m_uy.number() > 0;
    subject.apex();
    for (Instant& instant : subject.instants())
        addInstant(instant);
    addApex();
    if (landing) {
        addLanding(*landing);
        addBounces();
    }
    if (!m_fromRest || isZero(m_speed))
        return;
    addStandardResults();
    std::deque<Instant>& instants = subject.instants();
    for (size_t i = 0; i < instants.size() && !isGiven(m_speed) && !isGiven(m_angle); ++i)
        for (size_t j = 0; j < i; ++j)
            addTwoPoints(instants[j], instants[i]);
    for (const Goal& goal : subject.kind() == Subject::Kind::Main ? subject.exercise().goals : QList<Goal>{})
        if (goal.isExtreme())
            addExtremes(goal);
        else if (m_level && !goal.formula.isEmpty())
            addShape(goal);
}

Expr Flight::resolve(Axis axis) {
    const bool horizontal = axis == Axis::Horizontal;
    const Expr carrier = m_subject.term(horizontal ? Role::CarrierVx : Role::CarrierVy);
    const Expr ratio = horizontal ? cosine(m_angle) : sine(m_angle);
    const bool alongAnAxis = isGiven(m_angle) && std::fmod(m_subject.run().scenario.value(Role::LaunchAngle), 90) == 0;
    const Expr component = m_speed * (alongAnAxis ? Expr(std::round(ratio.number())) : ratio);
    const std::vector<Alias>& aliases = m_subject.model().aliases;
    if (isGiven(m_speed) || isGiven(m_angle))
        return tidy(component + carrier);

    // With neither the speed nor the angle known, the components are the natural unknowns.
    const Expr ux = m_subject.term(std::ranges::find(aliases, Axis::Horizontal, &Alias::axis)->id);
    const Expr uy = m_subject.term(std::ranges::find(aliases, Axis::Vertical, &Alias::axis)->id);
    Rule resolved = formulaRule(horizontal ? "ux" : "uy", horizontal ? ux : uy, component,
                                {Tr::tr("Resolve the initial velocity")});
    resolved.cost = 3.5;
    m_subject.add(resolved, 0);
    m_subject.add(horizontal ? formulaRule("launch_speed", square(m_speed), square(ux) + square(uy),
                                           {Tr::tr("Combine the components, using Pythagoras' theorem")})
                             : formulaRule("launch_angle", tangent(m_angle), uy / ux,
                                           {Tr::tr("The components give the direction")}),
                  0);
    return tidy((horizontal ? ux : uy) + carrier);
}

bool Flight::prefersDownwards() {
    const Exercise& exercise = m_subject.exercise();
    const QString angle = m_subject.model().idOf(Role::ImpactAngle);
    const bool needsSigns =
        std::ranges::any_of(m_subject.instants(),
                            [&](const Instant& at) {
                                return m_subject.mentions(at, Role::VelocityY) ||
                                       m_subject.mentions(at, Role::Direction) ||
                                       m_subject.mentions(at, Role::AngularMomentum) ||
                                       at.state.t > m_subject.run().motion.derivedPart().duration;
                            }) ||
        std::ranges::any_of(exercise.parts, [&](const Exercise::Part& part) { return part.key.contains(angle); }) ||
        std::ranges::count(exercise.goals, angle, &Goal::result) > 0;
    if (needsSigns || usesVectors() || !isZero(m_slope) || style().equations == WorkingStyle::Equations::Components)
        return false;
    const bool signIsKnown = isGiven(m_uy) || (m_fromRest && isGiven(m_angle));
    return isZero(m_uy) || (style().equations == WorkingStyle::Equations::Suvat && signIsKnown && m_uy.number() < 0);
}

void Flight::addInstant(Instant& at) {
    addHorizontal(at);
    if (at.state.t > m_subject.run().motion.derivedPart().duration) {
        addAfterBounce(at);
    } else {
        addVertical(at, {m_y0, m_uy, channel(at, Role::Time)});
        if (m_fromRest && !isZero(m_ux))
            addTrajectory(at);
    }
    addGeometry(at);
    addEnergies(at);
    addVelocity(at);
}

void Flight::addVelocity(Instant& at) {
    const auto add = [&](Rule rule, double cost, const QString& nudge) {
        rule.id += u':' + at.key;
        rule.cost = cost;
        rule.nudge = nudge;
        m_subject.add(rule, at.state.t);
    };
    const Expr vx = horizontalVelocity(at);
    const QString forces = Tr::tr("Which forces act on the object, and in which direction?");
    const QString components = Tr::tr("Find the horizontal and vertical components of the velocity first.");
    const Reason constant{vx.isSameNode(m_ux)
                              ? Tr::tr("There is no horizontal force, so the horizontal velocity is constant")
                              : Tr::tr("The horizontal velocity changes only at the bounces")};
    if (m_subject.mentions(at, Role::VelocityX))
        add(formulaRule("vx", channel(at, Role::VelocityX), vx, constant), 3, forces);
    if (m_subject.mentions(at, Role::AccelerationX))
        add(formulaRule("ax", channel(at, Role::AccelerationX), 0, {Tr::tr("There is no horizontal force")}), 1,
            forces);
    if (m_subject.mentions(at, Role::AccelerationY))
        add(formulaRule("ay", channel(at, Role::AccelerationY), -m_g, {Tr::tr("The only force is the weight")}), 1,
            forces);
    const Expr vy = verticalVelocity(at);
    if (m_subject.mentions(at, Role::Direction))
        addDirection(at, channel(at, Role::Direction), vx);
    if (!m_subject.mentions(at, Role::Speed))
        return;
    const Expr speed = channel(at, Role::Speed);
    if (isGiven(vy) && vy.number() == 0 && vx.number() >= 0)
        add(formulaRule("speed", speed, vx, {Tr::tr("Only the horizontal component remains, and it is constant")}), 3,
            components);
    else if (isZero(vx))
        add(formulaRule("speed", speed, vy.number() < 0 ? -vy : vy,
                        {Tr::tr("The speed is the magnitude of the velocity")}),
            1, components);
    else
        add(formulaRule("speed", square(speed), square(vx) + square(vy),
                        {Tr::tr("Combine the components, using Pythagoras' theorem")}),
            3, components);
    const Expr fallen = m_y0 - channel(at, Role::Y);
    const QString conserved = Tr::tr("What is conserved during the flight?");
    if (m_fromRest && isGiven(fallen) && fallen.number() == 0)
        return add(formulaRule("energy", speed, m_speed,
                               {Tr::tr("Energy is conserved, so the speed is the same at the same height")}),
                   1, conserved);
    if (!m_fromRest || usesVectors())
        return;
    const Expr m = letter("m");
    Rule energy = formulaRule("energy", square(speed), square(m_speed) + 2 * m_g * fallen,
                              {Tr::tr("Multiply by 2, and cancel the mass")});
    energy.preamble.insert(energy.preamble.begin(), {half() * m * square(speed),
                                                     half() * m * square(m_speed) + m * m_g * fallen,
                                                     {Tr::tr("Conservation of energy")}});
    add(energy, 3.5, conserved);
}

void Flight::addDirection(Instant& at, const Expr& angle, const Expr& horizontal) {
    const Expr vy = verticalVelocity(at);
    const Reason reason{Tr::tr("The components give the angle to the horizontal")};
    const auto add = [&](Rule rule, double cost) {
        rule.id += u':' + at.key;
        rule.cost = cost;
        rule.nudge = Tr::tr("Find the horizontal and vertical components of the velocity first.");
        m_subject.add(rule, at.state.t);
    };
    if (isZero(m_ux))
        return add({.id = "direction",
                    .left = angle,
                    .right = at.state.velocity.y > 0 ? angleOf(90) : -angleOf(90),
                    .reason = {at.state.velocity.y > 0 ? Tr::tr("The object is still moving vertically upwards")
                                                       : Tr::tr("The object is falling vertically")}},
                   1);
    if (!isGiven(angle))
        return add(formulaRule("direction", tangent(angle), vy / horizontal, reason), 3);
    add(formulaRule("direction", vy, angle.number() == 0 ? Expr(0) : horizontal * tangent(angle), reason), 3);
    add(formulaRule("resolved", horizontal, channel(at, Role::Speed) * cosine(angle),
                    {Tr::tr("The horizontal component of the velocity does not change")}),
        5);
}

void Flight::addEnergies(Instant& at) {
    const auto add = [&](Role role, const auto& formula, const QString& reason) {
        if (!m_subject.mentions(at, role))
            return;
        Rule rule = formulaRule(m_subject.model().idOf(role) + u':' + at.key, channel(at, role),
                                formula(m_subject.parameter(Role::Mass)), {reason});
        rule.nudge = Tr::tr("What does this energy depend on?");
        m_subject.add(rule, at.state.t);
    };
    add(
        Role::KineticEnergy, [&](const Expr& m) { return half() * m * square(channel(at, Role::Speed)); },
        Tr::tr("Kinetic energy"));
    add(
        Role::PotentialEnergy, [&](const Expr& m) { return m * m_g * channel(at, Role::Y); },
        Tr::tr("Gravitational potential energy, measured from y = 0"));
    add(
        Role::TotalEnergy,
        [&](const Expr& m) {
            return half() * m * (m_fromRest ? square(m_speed) : square(m_ux) + square(m_uy)) + m * m_g * m_y0;
        },
        Tr::tr("The total energy is constant, so use its value at the launch"));
}

void Flight::addLanding(Instant& landing) {
    const double end = landing.state.t;
    const Expr range = channel(landing, Role::X);
    if (const std::optional<Expr> angle = m_subject.result(Role::ImpactAngle))
        addDirection(landing, *angle, m_ux.number() < 0 ? -m_ux : m_ux);
    if (end == 0)
        m_subject.add(
            {.id = "at_once",
             .left = channel(landing, Role::Time),
             .right = 0,
             .reason = {Tr::tr("The launch is not directed away from the ground, so the object lands at once")},
             .cost = 0.5},
            0);
    if (const std::optional<Expr> travelled = m_subject.result(Role::PathLength); travelled && isZero(m_g))
        m_subject.add(formulaRule("travelled", *travelled, m_speed * channel(landing, Role::Time),
                                  {Tr::tr("Distance = speed × time")}),
                      end);
    else if (const std::optional<Expr> top = m_subject.result(Role::ApexHeight); travelled && top && isZero(m_ux))
        m_subject.add(formulaRule("travelled", *travelled,
                                  m_subject.apex() ? (*top - m_y0) + (*top - channel(landing, Role::Y))
                                                   : m_y0 - channel(landing, Role::Y),
                                  {Tr::tr("Add the distance risen and the distance fallen")}),
                      end);
    if (const std::optional<Expr> along = m_subject.result(Role::SlopeRange))
        m_subject.add(formulaRule("along_slope", range, isZero(m_slope) ? *along : *along * cosine(m_slope),
                                  {Tr::tr("The range is the horizontal component of the distance along the ground")}),
                      end);
    if (!isZero(m_slope))
        addSlope(landing);
    if (const std::optional<Expr> rising = m_subject.result(Role::ApexTime); rising && m_level) {
        Rule symmetry = formulaRule("symmetry", channel(landing, Role::Time), 2 * *rising,
                                    {Tr::tr("On level ground, the time to rise equals the time to fall")});
        symmetry.nudge = Tr::tr("Use the symmetry of the trajectory.");
        m_subject.add(symmetry, end);
    }
}

void Flight::addApex() {
    const std::optional<Expr> time = m_subject.result(Role::ApexTime);
    if (!time || m_subject.apex())
        return;
    Instant* landing = time->number() > 0 ? m_subject.landing() : nullptr;
    const Reason reason{landing ? Tr::tr("The object is still rising when it lands, so that is its highest point")
                        : m_uy.number() > 0
                            ? Tr::tr("The launch is not directed away from the ground, so the object lands at once")
                            : Tr::tr("The object never rises, so the launch point is its highest point")};
    const auto add = [&](Role role, const Expr& value) {
        m_subject.add({.id = m_subject.model().idOf(role),
                       .left = *m_subject.result(role),
                       .right = value,
                       .reason = reason,
                       .nudge = Tr::tr("Is the vertical velocity ever zero during the flight?"),
                       .cost = 1},
                      landing ? landing->state.t : 0);
    };
    add(Role::ApexTime, landing ? channel(*landing, Role::Time) : Expr(0));
    add(Role::ApexX, landing ? m_x0 + channel(*landing, Role::X) : m_x0);
    add(Role::ApexHeight, landing ? channel(*landing, Role::Y) : m_y0);
}

void Flight::addSlope(Instant& landing) {
    const double end = landing.state.t;
    const Expr time = channel(landing, Role::Time);
    const Reason onSlope{Tr::tr("The landing point is on the slope")};
    const QString nudge = Tr::tr("What links the horizontal and vertical displacements of a point on the slope?");
    Rule ground = formulaRule("ground", channel(landing, Role::Y),
                              m_ground + channel(landing, Role::X) * tangent(m_slope), onSlope);
    ground.nudge = nudge;
    m_subject.add(ground, end);
    Rule meeting = formulaRule("meets_slope", m_y0 + m_uy * time - half() * m_g * square(time),
                               m_ground + m_ux * time * tangent(m_slope),
                               {Tr::tr("At the landing, the height of the object equals the height of the slope")});
    meeting.nudge = nudge;
    meeting.cost = 4.5;
    m_subject.add(meeting, end);
    if (!m_fromRest || usesVectors() || (!isGiven(m_speed) && !isGiven(m_angle)))
        return;
    const bool suvat = style().equations == WorkingStyle::Equations::Suvat;
    Rule perpendicular =
        constantAcceleration(Formula::WithoutV,
                             {{{letter("s"), (m_ground - m_y0) * cosine(m_slope)},
                               {0, 0},
                               {letter(suvat && letterFor("v_0") != "u" ? "u" : letterFor("v_0").left(1) + "_n"),
                                m_speed * sine(marked(m_angle - m_slope))},
                               {0, 0},
                               {letter("a"), -(m_g * cosine(m_slope))},
                               {letter("t"), time}}},
                             false);
    perpendicular.id = "perpendicular";
    perpendicular.setting = Tr::tr("Perpendicular to the slope, taking the direction away from the slope as positive");
    perpendicular.nudge =
        Tr::tr("Resolve perpendicular to the slope. What is the displacement in that direction at the landing?");
    perpendicular.direction = {-std::sin(m_slope.number()), std::cos(m_slope.number())};
    m_subject.add(perpendicular, end);
}

} // namespace arcwise::solution
