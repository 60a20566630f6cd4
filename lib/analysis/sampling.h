// States along a motion: for drawing and for tables.
#pragma once

#include "kinematics/motion_search.h"
#include "model/scenario.h"

namespace arcwise {

/// Drawing stops after this many cycles; the numbers do not.
inline constexpr double kMostDrawnCycles = 100;

/// States close enough together that straight lines between them look smooth.
std::vector<State> sampleMotion(const Motion& motion);
/// The rows of a table: steps from the start, then the exact end.
struct TableTimes {
    double step = 1;
    double end = 0;
    int rows = 0;
    double start = 0;

    double at(int row) const { return row + 1 == rows ? end : roundedToFigures(difference(start, -row * step), 15); }
};

/// Without a step, about twenty rows. Refuses more than a million.
Expected<TableTimes> tableTimes(const Motion& motion, std::optional<double> step);

} // namespace arcwise
