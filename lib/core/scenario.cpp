#include "core/scenario.h"

#include "core/parse_value.h"
#include "core/stop.h"
#include "core/tr.h"

namespace arcwise {

Scenario Scenario::with(const QString& id, double value) const {
    Scenario changed = *this;
    if (const int index = indexOf(model->parameters, id); index >= 0)
        changed.values[index] = value;
    return changed;
}

double Scenario::value(Role role) const {
    const Parameter* parameter = model->parameter(role);
    return parameter ? values[parameter - model->parameters.data()] : 0;
}

Scenario Scenario::with(Role role, double value) const {
    const Parameter* parameter = model->parameter(role);
    return parameter ? with(parameter->id, value) : *this;
}

Scenario Scenario::with(const Preset& preset) const {
    Scenario changed = *this;
    for (const auto& [index, value] : preset.values)
        changed.values[index] = value;
    return changed;
}

std::optional<double> Run::result(const QString& id) const {
    const int index = indexOf(model().results, id);
    return index < 0 ? std::nullopt : motion.results[index];
}

Scenario defaultScenario(const Model& model) {
    Scenario scenario{&model};
    for (const Parameter& parameter : model.parameters)
        scenario.values << parameter.initial;
    return scenario;
}

Failure assign(Scenario& scenario, const QString& assignment) {
    if (!assignment.contains(u'='))
        return invalid(Tr::tr("“%1” is not of the form NAME=VALUE.").arg(assignment));
    const QString name = assignment.section(u'=', 0, 0).trimmed();
    const std::vector<Parameter>& parameters = scenario.model->parameters;
    const int index = indexOf(parameters, name);
    if (index < 0)
        return unknownName(Tr::tr("parameter"), name, idsOf(parameters));
    const Expected<double> value = parameters[index].read(assignment.section(u'=', 1));
    if (!value)
        return value.problem();
    scenario.values[index] = *value;
    return {};
}

Expected<Run> solve(const Scenario& scenario) {
    Q_ASSERT(scenario.values.size() == std::ssize(scenario.model->parameters));
    // Every search comes through here, so this one check ends them all.
    if (stopRequested())
        return unmet({});
    for (int i = 0; i < scenario.values.size(); ++i)
        if (const Failure failure = scenario.model->parameters[i].check(scenario.values[i]))
            return *failure;
    Expected<Motion> motion = scenario.model->solve(scenario.values);
    if (!motion)
        return motion.problem();
    // Past this, squares and axis ranges overflow.
    const auto tame = [](double value) { return std::abs(value) < 1e100; };
    const State last = motion->at(motion->duration);
    bool fits =
        tame(last.t) && tame(length(last.position)) && tame(length(last.velocity)) && tame(length(last.acceleration));
    for (std::optional<double>& result : motion->results)
        if (result) {
            fits = fits && tame(*result);
            *result += 0.0;
        }
    if (!fits)
        return invalid(Tr::tr("These values give numbers too large to compute with. Choose less extreme ones."));
    return Run{scenario, std::move(*motion)};
}

} // namespace arcwise
