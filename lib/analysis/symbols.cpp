#include "analysis/symbols.h"

#include "algebra/tape.h"
#include "formula/tidy.h"

namespace arcwise {

Vocabulary vocabularyOf(const Model& model, Naming naming, const Format& format) {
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

bool namesChannel(const Expr& formula) {
    bool found = false;
    forEachSymbol(formula,
                  [&](const Expr& symbol) { found = found || symbol->quantity.id.startsWith(channelKey({})); });
    return found;
}

} // namespace arcwise
