#include "model/abilities.h"

#include "model/scenario.h"

#include <numeric>

namespace arcwise {

Fitting fitByParameters(const std::vector<int>& fitted, int count) {
    Fitting fitting;
    fitting.conditions.resize(count);
    std::iota(fitting.conditions.begin(), fitting.conditions.end(), 0);
    fitting.quantities = [fitted](const Scenario& scenario) {
        std::vector<Parameter> quantities;
        for (const int index : fitted) {
            quantities.push_back(scenario.model->parameters.at(index));
            quantities.back().initial = scenario.values[index];
        }
        return quantities;
    };
    fitting.adopt = [fitted](Scenario scenario, const Values& values) {
        Q_ASSERT(values.size() == std::ssize(fitted));
        for (qsizetype i = 0; i < values.size(); ++i)
            scenario.values[fitted[i]] = values[i];
        return scenario;
    };
    fitting.path = [adopt = fitting.adopt](const Scenario& scenario, const Values& values,
                                           double end) -> std::optional<Path> {
        Scenario tried = adopt(scenario, values).with(Role::Duration, end);
        if (const Parameter* ground = scenario.model->parameter(Role::GroundLevel))
            tried = tried.with(Role::GroundLevel, ground->domain.low);
        const Expected<Run> run = solve(tried);
        if (!run)
            return {};
        return [motion = run->motion](double t) { return motion.at(t); };
    };
    return fitting;
}

} // namespace arcwise
