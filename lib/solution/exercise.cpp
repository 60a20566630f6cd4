#include "solution/exercise.h"

#include "analysis/moments.h"

namespace arcwise {

std::optional<double> valueOn(const Run& run, const AskTerm& term) {
    const QString& id = term.quantity.id;
    if (!term.at)
        return indexOf(run.model().results, id) >= 0 ? run.result(id)
               : run.scenario.has(id)                ? std::optional(run.scenario.value(id))
                                                     : std::nullopt;
    const Expected<std::vector<State>> states = statesWhere(run, term.when());
    const int channel = indexOf(run.model().channels, id);
    if (!states || states->empty() || channel < 0)
        return {};
    const double value = run.channel(channel, firstStateAfterLaunch(*states));
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace arcwise
