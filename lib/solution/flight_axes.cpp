// The equations of constant acceleration along each axis, in the form of the teacher's course.
#include "base/tr.h"
#include "formula/tidy.h"
#include "solution/flight.h"

namespace arcwise::solution {

void Flight::addHorizontal(Instant& at) {
    const Expr x = channel(at, Role::X);
    Rule rule =
        formulaRule("horizontal:" + at.key, x, (at.fromLaunch ? Expr(0) : m_x0) + m_ux * channel(at, Role::Time),
                    {Tr::tr("Horizontally, the velocity is constant")});
    rule.nudge = Tr::tr("Consider the horizontal motion. What is the horizontal acceleration?");
    rule.setting = Tr::tr("Known values, taking the direction of increasing x as positive");
    rule.cost = 2.9;
    // One vector equation does not hold across a bounce.
    const bool inVectorForm = usesVectors() && bouncesBefore(at) == 0;
    rule.isEvident = !inVectorForm;
    rule.direction = {1, 0};
    if (inVectorForm)
        inVectors(rule, Axis::Horizontal, false, {m_y0, m_uy, 0});
    m_subject.add(rule, at.state.t);
}

Expr Flight::verticalVelocity(Instant& at) {
    const Channel& declared = *m_subject.model().channel(Role::VelocityY);
    if (m_downwards && !at.channels.contains(declared.id)) {
        Quantity downwards = declared;
        downwards.id = at.key + ":down";
        at.channels.emplace(declared.id, m_subject.variable(downwards, -at.state.velocity.y));
    }
    Expr velocity = channel(at, Role::VelocityY);
    if (velocity->op == Op::Symbol)
        m_subject.equations()[velocity].sign =
            at.state.velocity.y == 0  ? Tr::tr("The object is at its highest point")
            : at.state.velocity.y > 0 ? Tr::tr("The object is moving upwards, so take the positive root")
            : m_downwards             ? Tr::tr("The object is moving downwards, so take the positive root")
                                      : Tr::tr("The object is moving downwards, so take the negative root");
    return velocity;
}

Rule Flight::constantAcceleration(Formula formula, const std::array<Rule::Known, 6>& values, bool withG) const {
    const auto sidesOf = [&](const auto& pick) -> std::pair<Expr, Expr> {
        const auto [s, start, u, v, pull, t] = std::array{pick(values[0]), pick(values[1]), pick(values[2]),
                                                          pick(values[3]), pick(values[4]), pick(values[5])};
        const Expr a = withG ? -pull : pull;
        switch (formula) {
        case Formula::WithoutS:
            return {v, u + a * t};
        case Formula::WithoutV:
            return {s, start + u * t + half() * a * square(t)};
        case Formula::WithoutT:
            return {square(v), square(u) + 2 * a * (s - start)};
        case Formula::WithoutA:
            return {s, start + half() * (u + v) * t};
        case Formula::WithoutU:
            break;
        }
        return {s, start + v * t - half() * a * square(t)};
    };
    const auto [left, right] =
        sidesOf([](const Rule::Known& each) { return isZero(tidy(each.value)) ? Expr(0) : marked(each.value); });
    const auto [generalLeft, generalRight] = sidesOf([](const Rule::Known& each) { return each.letter; });
    const size_t missing = std::array<size_t, 5>{0, 3, 5, 4, 2}[static_cast<size_t>(formula)];
    const Reason why = isZero(values[missing].letter)
                           ? Reason{Tr::tr("The acceleration is constant")}
                           : Reason{Tr::tr("Choose the equation that does not contain %1"), {values[missing].letter}};
    Rule rule{.id = {},
              .left = left,
              .right = right,
              .preamble = {{generalLeft, generalRight, why}},
              .cost = std::array{4.0, 4.0, 3.9, 4.2, 5.5}[static_cast<size_t>(formula)]};
    for (size_t i = 0; i < values.size(); ++i)
        if (i != missing && !isZero(values[i].letter) && !(i == 1 && formula == Formula::WithoutS))
            rule.knowns.push_back(values[i]);
    return rule;
}

void Flight::addVertical(Instant& at, const Leg& leg) {
    using Form = WorkingStyle::Equations;
    const Form form = usesVectors() ? Form::Components : style().equations;
    const bool fallen = form == Form::Gravity && m_downwards;
    const bool byDisplacement = form == Form::Suvat || fallen;
    const Expr y = channel(at, Role::Y);
    const Expr vy = verticalVelocity(at);
    const auto named = [](const QString& symbol) { return letter(symbol, Hue::Vertical); };

    Expr position = !byDisplacement ? y : m_downwards ? leg.y - y : y - leg.y;
    const QString positionLetter = fallen ? "h" : byDisplacement ? "s" : "y";
    if (byDisplacement && !isGiven(y) && (m_downwards || !isZero(leg.y))) {
        position =
            m_subject.local({at.key + ":s", positionLetter, Unit::Metre, "", Hue::Vertical, Axis::Vertical}, position);
        m_subject.add({.id = "height:" + at.key,
                       .left = y,
                       .right = m_downwards ? leg.y - position : leg.y + position,
                       .reason = {m_downwards ? Tr::tr("Subtract the distance fallen from the initial height")
                                              : Tr::tr("Add the initial height")},
                       .cost = 1,
                       .direction = kUp},
                      at.state.t, leg.start);
    }

    // In suvat notation u is the launch speed, so its vertical component needs a subscript.
    const bool plainU = form == Form::Suvat &&
                        (letterFor("v_0") != "u" || (isZero(m_ux) && isGiven(m_uy)) || isWrittenAlike(m_uy, m_speed));
    const bool plainV = form == Form::Suvat && isGiven(vy) && !m_subject.mentions(at, Role::Speed);
    const bool withG = form == Form::Gravity && !fallen;
    const std::array<Rule::Known, 6> values{
        {{named(positionLetter), position},
         {byDisplacement || isZero(leg.y) ? Expr(0) : named("y_0"), byDisplacement ? Expr(0) : leg.y},
         {fallen ? Expr(0) : named(plainU ? "u" : letterFor("v_0y")), m_downwards ? -leg.uy : leg.uy},
         {named(plainV ? "v" : "v_y"), vy},
         {letter(form == Form::Gravity ? "g"
                 : form == Form::Suvat ? "a"
                                       : "a_y",
                 Hue::Force),
          withG || m_downwards ? m_g : -m_g},
         {letter("t"), leg.time}}};
    // Only the suvat formula sheets list the last two.
    for (int index = 0; index < (form == Form::Suvat ? 5 : 3); ++index) {
        const auto formula = static_cast<Formula>(index);
        Rule rule = constantAcceleration(formula, values, withG);
        if (formula == Formula::WithoutV && form == Form::Suvat)
            rule.preamble[0].reason.parts = {named("v")};
        rule.id = QString("vertical%1:").arg(index + 1) + at.key;
        rule.setting =
            m_downwards ? Tr::tr("Vertically, taking down as positive")
            : isZero(vy)
                ? Tr::tr("Vertically, taking up as positive. The vertical velocity is zero at the highest point")
                : Tr::tr("Vertically, taking up as positive");
        rule.nudge = isZero(vy)
                         ? Tr::tr("What is the vertical velocity at the highest point?")
                         : Tr::tr("Consider the vertical motion. Which quantities do you know, and which do you need?");
        rule.direction = m_downwards ? -kUp : kUp;
        if (usesVectors() && formula == Formula::WithoutT)
            rule.cost += 10;
        else if (usesVectors() && bouncesBefore(at) == 0)
            inVectors(rule, Axis::Vertical, formula == Formula::WithoutS, leg);
        m_subject.add(rule, at.state.t, leg.start);
    }
}

void Flight::inVectors(Rule& rule, Axis axis, bool ofVelocity, const Leg& leg) const {
    const Expr u = letter("*u", Hue::Velocity);
    const Expr a = letter("*a", Hue::Force);
    const Expr t = letter("t");
    const bool atOrigin = isZero(m_x0) && isZero(leg.y);
    const Expr start = atOrigin ? Expr(0) : letter("*r_0");
    const bool inColumns = style().letters == WorkingStyle::Letters::Columns;
    rule.knowns = {{u, tuple({m_ux, leg.uy})}, {a, tuple({0, -m_g})}};
    if (!atOrigin)
        rule.knowns.insert(rule.knowns.begin(), {start, tuple({m_x0, leg.y})});
    rule.setting = inColumns ? Tr::tr("The first component is horizontal, and the second is vertically upwards")
                             : Tr::tr("The unit vector i is horizontal, and j is vertically upwards");
    rule.preamble = {{letter(ofVelocity ? "*v" : "*r"),
                      ofVelocity ? u + a * t : start + u * t + half() * a * square(t),
                      {Tr::tr("The acceleration is constant")}}};
    if (inColumns)
        rule.reason = {axis == Axis::Horizontal ? Tr::tr("Equate the horizontal components")
                                                : Tr::tr("Equate the vertical components")};
    else
        rule.reason = {Tr::tr("Equate the %1 components"), {letter(axis == Axis::Horizontal ? "*i" : "*j")}};
}

} // namespace arcwise::solution
