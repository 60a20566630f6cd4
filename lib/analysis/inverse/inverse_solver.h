// Finding a problem's unknown parameters.
#pragma once

#include "model/scenario.h"

namespace arcwise {

struct InverseAnswer {
    /// In ascending order of the first unknown.
    std::vector<Run> solutions = {};
    /// With no solution: the best try, and what to tell the user.
    std::optional<Run> nearest = {};
    QString miss = {};
};

/// Finds every value of the unknowns that meets the goals, using nothing of a model but `solve`.
/// Refuses a problem that is ill-formed, or whose goals do not determine its unknowns.
Expected<InverseAnswer> solveInverse(const Scenario& scenario, const Inverse& inverse, const Format& format = {});

} // namespace arcwise
