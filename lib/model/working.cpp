#include "model/working.h"

#include "formula/reasons.h"
#include "formula/tidy.h"

namespace arcwise {
namespace {

State stateAt(Moment moment) {
    return moment.motion ? moment.motion->at(moment.t) : State{};
}

Expr plainIfWhole(double value, const Expr& expr) {
    return value == std::round(value) ? Expr(value + 0.0) : expr;
}

} // namespace

Expr Working::parameter(int index) const {
    return symbol(m_run.model().parameters[index], m_run.values()[index]);
}

Expr Working::term(int index) const {
    return m_run.values()[index] == 0 ? Expr(0) : parameter(index);
}

Expr Working::sineOf(int angle) const {
    return plainIfWhole(sinDegrees(m_run.values()[angle]), sine(parameter(angle)));
}

Expr Working::cosineOf(int angle) const {
    return plainIfWhole(cosDegrees(m_run.values()[angle]), cosine(parameter(angle)));
}

Expr Working::result(int index) const {
    return symbol(m_run.model().results[index], m_run.motion.result(index));
}

Expr Working::parameter(Role role) const {
    const Parameter* declared = m_run.model().parameter(role);
    return declared ? symbol(*declared, m_run.scenario.value(role)) : Expr(0);
}

Expr Working::result(Role role) const {
    return result(indexOf(m_run.model().results, role));
}

Expr Working::channel(Role role) const {
    return channel(m_run.model().idOf(role));
}

Expr Working::channel(const QString& id) const {
    const Channel* channel = &m_run.model().channels.at(indexOf(m_run.model().channels, id));
    Quantity quantity = *channel;
    quantity.id = channelKey(id);
    return symbol(quantity, [channel, scenario = m_run.scenario](Moment moment) {
        const double value = channel->value(stateAt(moment), scenario.values);
        return Value{{channel->unit == Unit::Degree ? radians(value) : value}};
    });
}

Expr Working::vector(const QString& symbol, Vec3 State::* member) const {
    Quantity quantity{"", symbol, Unit::Metre, ""};
    if (member == &State::velocity)
        quantity = {channelKey(m_run.model().idOf(Role::Speed)), symbol, Unit::Speed, "", Hue::Velocity};
    if (member == &State::acceleration)
        quantity = {channelKey("acceleration"), symbol, Unit::Acceleration, "", Hue::Force};
    return arcwise::symbol(quantity, [member, size = m_run.model().spatial ? 3 : 2](Moment moment) {
        return Value{stateAt(moment).*member, size};
    });
}

bool Working::byCalculus() const {
    return m_run.style.method == WorkingStyle::Method::Calculus;
}

void Working::add(Line line, bool brief) {
    Q_ASSERT_X(!m_steps.empty(), "Working", "a line needs a step");
    Step& step = m_steps.back();
    line.left = tidy(line.left);
    line.right = tidy(line.right);
    if (line.kind == Line::Kind::Definition || line.kind == Line::Kind::Numerical)
        line.key = line.left->quantity.id;
    if (line.kind == Line::Kind::Definition && line.right->varies) {
        if (!m_motion)
            m_motion = std::make_shared<const Motion>(m_run.motion);
        line.motion = m_motion;
        line.restates = std::ranges::any_of(m_steps, [&](const Step& earlier) {
            return std::ranges::any_of(
                earlier.lines, [&](const Line& other) { return other.motion && other.left->quantity.id == line.key; });
        });
    }
    if (brief)
        step.lines.push_back(line);

    if (line.follows && !step.algebra.empty() && !contains(line.left, Op::Struck) &&
        !contains(line.right, Op::Struck)) {
        Line& last = step.algebra.back();
        if (isWrittenAlike(line.left, last.left) && isWrittenAlike(line.right, last.right)) {
            // The previous line is already identical, so keep its reason.
            if (!brief)
                return;
            line.reason = last.reason;
            line.follows = last.follows;
            step.algebra.pop_back();
        }
    }
    step.algebra.push_back(std::move(line));
}

Expr Working::define(const Expr& symbol, const Expr& formula, const Reason& reason) {
    add({.kind = Line::Kind::Definition, .left = symbol, .right = formula, .reason = reason}, true);
    return symbol;
}

Expr Working::conclude(const Expr& symbol, const Expr& formula, const Reason& reason) {
    add({.kind = Line::Kind::Definition, .left = symbol, .right = formula, .reason = reason, .follows = true}, true);
    return symbol;
}

Expr Working::let(const QString& symbol, Unit unit, Hue hue, const Expr& formula, const Reason& reason) {
    const Quantity quantity{symbol, symbol, unit, "", hue};
    const auto follow = [formula](Moment moment) { return formula.evaluate(moment); };
    Expr name =
        tidy(formula)->varies ? arcwise::symbol(quantity, follow) : arcwise::symbol(quantity, formula.evaluate());
    add({.kind = Line::Kind::Definition, .left = name, .right = formula, .introduces = true, .reason = reason}, true);
    return name;
}

void Working::law(const Expr& left, const Expr& right, const Reason& reason, bool follows) {
    add({.kind = Line::Kind::Law, .left = left, .right = right, .reason = reason, .follows = follows}, true);
}

void Working::numerical(const Expr& symbol, const Reason& reason) {
    add({.kind = Line::Kind::Numerical, .left = symbol, .right = symbol, .reason = reason}, true);
}

void Working::start(const Expr& left, const Expr& right, const Reason& reason) {
    add({.kind = Line::Kind::Law, .left = left, .right = right, .reason = reason}, false);
}

void Working::move(const Expr& left, const Expr& right, const Reason& reason) {
    add({.kind = Line::Kind::Law, .left = left, .right = right, .reason = reason, .follows = true}, false);
}

void Working::remark(const Reason& words) {
    add({.kind = Line::Kind::Remark, .left = 0, .right = 0, .reason = words}, false);
}

void Working::direction(const Expr& angle, const Expr& opposite, const Expr& adjacent) {
    if (adjacent.number() == 0 || opposite.number() == 0) {
        define(angle, angleOf(static_cast<int>(std::lround(degrees(angle.number())))), why::alongAnAxis());
        return;
    }
    const Expr calculated = call(Function::Atan, {opposite / adjacent});
    const auto turn = static_cast<int>(180 * std::lround((angle.number() - calculated.number()) / kPi));
    law(tangent(angle), opposite / adjacent, why::tangentRatio());
    conclude(angle, turn < 0 ? calculated - angleOf(-turn) : calculated + angleOf(turn), why::quadrant(adjacent, turn));
}

void Working::name(const QString& key) {
    Step& step = m_steps.back();
    Q_ASSERT_X(!step.lines.empty(), "Working", "a cited line must be in the brief form too");
    step.lines.back().key = step.algebra.back().key = key;
}

void Working::draw(const Scene& scene, const QString& channel, bool lasting) {
    draw({channel, [scene](double) { return scene; }, lasting});
}

Derivation Working::finish() {
    if (!m_run.style.extras && !m_run.style.full)
        std::erase_if(m_steps, [](const Step& step) { return step.extra; });
    for (Step& step : m_steps)
        if (std::ranges::all_of(step.algebra, [](const Line& line) { return line.reason.text.isEmpty(); }))
            step.algebra.clear();

    return std::move(m_steps);
}

} // namespace arcwise
