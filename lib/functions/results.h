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

} // namespace arcwise::graphs
