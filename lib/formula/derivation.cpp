#include "formula/derivation.h"

#include "core/scenario.h"

namespace arcwise {
namespace {

State stateAt(Moment moment) {
    return moment.motion ? moment.motion->at(moment.t) : State{};
}

} // namespace

Expr Working::parameter(int index) const {
    return symbol(m_run.model().parameters[index], m_run.values()[index]);
}

Expr Working::result(int index) const {
    return symbol(m_run.model().results[index], m_run.motion.result(index));
}

Expr Working::parameter(Role role) const {
    const Parameter* declared = m_run.model().parameter(role);
    return declared ? symbol(*declared, m_run.scenario.value(role)) : Expr(0);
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

Expr Working::define(const Expr& symbol, const Expr& formula) {
    add(Line::Kind::Definition, symbol, formula);
    return symbol;
}

Expr Working::let(const QString& symbol, Unit unit, Hue hue, const Expr& formula) {
    const Quantity quantity{symbol, symbol, unit, "", hue};
    const auto follow = [formula](Moment moment) { return formula.evaluate(moment); };
    Expr name = define(
        formula->varies ? arcwise::symbol(quantity, follow) : arcwise::symbol(quantity, formula.evaluate()), formula);
    m_steps.back().lines.back().introduces = true;
    return name;
}

int lineCount(const Derivation& derivation) {
    int count = 0;
    for (const Step& step : derivation)
        count += 1 + static_cast<int>(step.lines.size());
    return count;
}

Derivation firstLines(const Derivation& derivation, int count) {
    Derivation shown;
    for (const Step& step : derivation) {
        if (count-- <= 0)
            break;
        shown.push_back({step.title, step.why});
        for (const Line& line : step.lines)
            if (count-- > 0)
                shown.back().lines.push_back(line);
    }
    return shown;
}

} // namespace arcwise
