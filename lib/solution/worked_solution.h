// A worked solution: what one question needs, in the order in which a teacher writes it.
#pragma once

#include "formula/derivation.h"
#include "solution/exercise.h"

namespace arcwise {

struct WorkedSolution {
    /// One for each of the exercise's parts, and then one for each check.
    Derivation parts;
    /// For each of the exercise's parts: a nudge, and then each equation's method. None contains a number, or a formula
    /// that gives an answer from the givens alone.
    std::vector<Derivation> hints;
};

/// `format` must be the one for the run's model.
WorkedSolution workedSolution(const Exercise& exercise, const Format& format);
/// The same for an exercise whose run is a graph.
WorkedSolution graphSolution(const Exercise& exercise);

} // namespace arcwise
