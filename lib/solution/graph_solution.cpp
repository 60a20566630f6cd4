// The worked solution of a question about a graph.
#include "base/tr.h"
#include "models/graph/graph_model.h"
#include "solution/worked_solution.h"

namespace arcwise {

WorkedSolution graphSolution(const Exercise& exercise) {
    const Run& run = *exercise.run;
    const graphs::Analysis& analysis = *run.motion.graph;
    const std::vector<graphs::Result> results = graphs::resultsOf(*analysis.graph);
    std::vector<graphs::Query> queries;
    WorkedSolution solution;
    for (const Exercise::Part& part : exercise.parts) {
        const AskTerm& term = part.ask.term;
        graphs::Query query{
            .key = part.key, .title = part.title, .asked = part.asked, .at = graphs::Exact::typed(term.atValue)};
        const int result = indexOf(run.model().results, term.quantity.id);
        if (!term.at && result < 0)
            continue;
        query.isGradient = term.quantity.role == Role::Gradient;
        if (!term.at)
            query.result = results.at(result);
        else if (!query.isGradient)
            // The curves' channels follow the variable's.
            query.curve = indexOf(run.model().channels, term.quantity.id) - 1;
        Derivation& hints = solution.hints.emplace_back();
        for (const QString& words : graphs::hintsFor(query, analysis))
            hints.push_back({.title = hints.empty() ? Tr::tr("Where to start") : Tr::tr("Method"),
                             .why = words,
                             .open = true,
                             .isSolution = true});
        queries.push_back(query);
    }
    solution.parts = graphs::solutionOf(queries, analysis, methodOf(run));
    return solution;
}

} // namespace arcwise
