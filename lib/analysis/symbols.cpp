#include "analysis/symbols.h"

#include "algebra/amount.h"
#include "algebra/tape.h"
#include "formula/tidy.h"
#include <QRegularExpression>

namespace arcwise {

Vocabulary vocabularyOf(const Model& model, Naming naming, const Format& format) {
    if (naming == Naming::ChannelsFirst) {
        Vocabulary vocabulary = vocabularyOf(model, Naming::ResultsAndChannels, format);
        for (const Vocabulary::Name& name : vocabularyOf(model, Naming::All, format).names)
            if (!vocabulary.find(name.spelling))
                vocabulary.names.push_back(name);
        return vocabulary;
    }
    std::vector<Quantity> quantities;
    for (const Parameter& parameter : naming == Naming::All ? settables(model) : std::vector<Parameter>{})
        if (parameter.choices.empty())
            quantities.push_back(parameter);
    quantities.insert(quantities.end(), model.results.begin(), model.results.end());
    Vocabulary vocabulary;
    const Format lettered = formatForModel(model, format);
    for (const bool own : {false, true}) {
        const auto add = [&](const Quantity& quantity, const QString& id) {
            Vocabulary spellings;
            spellings.add({quantity.id, own ? quantity.symbol : lettered.letter(quantity.symbol), Unit::None, {}});
            for (Vocabulary::Name& name : spellings.names) {
                name.quantity = quantity;
                name.quantity.id = id;
                name.argument = id == quantity.id ? "" : "t";
                if (!vocabulary.find(name.spelling))
                    vocabulary.names.push_back(name);
            }
        };
        for (const Quantity& quantity : quantities)
            add(quantity, quantity.id);
        for (const Channel& channel : model.channels)

            add(channel, channelKey(channel.id));
    }
    return vocabulary;
}

Vocabulary claimVocabulary(const Scenario& scenario, const Format& format) {
    const Model& model = *scenario.model;
    Vocabulary vocabulary = vocabularyOf(model, Naming::All, format);
    if (!model.abilities.launch)
        return vocabulary;
    if (const Parameter* height = model.parameter(Role::StartY); height && !vocabulary.find("h"))
        vocabulary.names.push_back({"h", *height});
    vocabulary.exponentialE = scenario.value(Role::Restitution) == 0;
    return vocabulary;
}

std::optional<double> valueIn(const Expr& formula, const Run& run, const State& state) {
    return valueWith(formula, [&](const Quantity& quantity) {
        const int channel =
            quantity.id.startsWith(channelKey({})) ? indexOf(run.model().channels, quantity.id.mid(1)) : -1;
        const std::optional<double> value = channel >= 0                    ? run.channel(channel, state)
                                            : run.scenario.has(quantity.id) ? run.scenario.value(quantity.id)
                                                                            : run.result(quantity.id);
        return value && quantity.unit == Unit::Degree ? radians(*value) : value;
    });
}

std::function<double(const State&)> alongRun(const Expr& formula, const Run& run) {
    Tape tape;
    std::vector<double> inputs;
    std::vector<std::pair<int, int>> channelSlots;
    forEachSymbol(formula, [&](const Expr& each) {
        const QString& id = each->quantity.id;
        if (tape.slotOf(id) >= 0)
            return;
        const int slot = tape.addInput(id, namesChannel(each));
        inputs.push_back(valueIn(each, run).value_or(std::nan("")));
        if (namesChannel(each))
            channelSlots.emplace_back(indexOf(run.model().channels, id.mid(1)), slot);
    });
    const int result = tape.add(formula);
    std::vector<double> values = tape.blank();
    std::ranges::copy(inputs, values.begin());
    tape.runFixed(values.data());
    return [=, &run](const State& state) mutable {
        for (const auto& [channel, slot] : channelSlots) {
            const double value = run.channel(channel, state);
            values[slot] = run.model().channels[channel].unit == Unit::Degree ? radians(value) : value;
        }
        tape.runVarying(values.data());
        return values[result];
    };
}

Expected<std::optional<double>> valueOrFormula(const QString& text, const Quantity& quantity,
                                               const Expected<Expr>& formula, const std::optional<Format>& format) {
    const Expected<double> value = parseValue(text, quantity.unit, format);
    if (value)
        return std::optional(*value);
    // Read "20 m" as a mistaken unit, not as 20 times the mass.
    static const QRegularExpression number(R"(^[-−+\d.,\s]+)");
    const auto isUnit = [rest = text.trimmed().remove(number)](Unit unit) {
        return unitSpellings(unit).contains(rest);
    };
    const bool hasUnit =
        std::ranges::any_of(std::array{Unit::Metre, Unit::Second, Unit::Speed, Unit::Kilogram}, isUnit);
    if (formula && contains(*formula, Op::Symbol) && !hasUnit)
        return std::optional<double>();
    if (!formula && !hasUnit && std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); }))
        return formula.problem();
    return invalid((format ? quantity.label.text() : quantity.id) + ": " + value.problem().message + u'.');
}

bool namesChannel(const Expr& formula) {
    bool found = false;
    forEachSymbol(formula,
                  [&](const Expr& symbol) { found = found || symbol->quantity.id.startsWith(channelKey({})); });
    return found;
}

} // namespace arcwise
