// The numbers of a graph that a question can ask for.
#pragma once

#include "functions/analysis.h"

namespace arcwise::graphs {

struct Result {
    enum class Kind {
        Root,
        TurningX,
        TurningY,
        Intercept,
        IntersectionX,
        IntersectionY,
        Discriminant,
        Coefficient,
        IntervalLength
    };

    Quantity quantity;
    Kind kind;
    /// Counted from the left, or for a coefficient the power.
    size_t place = 0;
};

/// All but the intersections and the interval are about the first curve.
std::vector<Result> resultsOf(const Graph& graph);
std::optional<Exact> valueOf(const Result& result, const Analysis& analysis);

/// The solutions as relations, such as x < 1 or 2 ≤ x ≤ 3. No range may be the whole line.
std::vector<Relation> relationsOf(const std::vector<Range>& ranges, const Spelling& spelling);
/// The relations as alternatives, in plain text.
QString textOf(const std::vector<Relation>& relations, const Format& format = messageFormat());
/// What the points alone do not say: that there is no solution, that every value is one, or where they were sought.
QStringList notesOn(const Analysis& analysis);

} // namespace arcwise::graphs
