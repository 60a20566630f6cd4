// The lines of a grid, for the charts and the stage alike.
#pragma once

#include "render/theme.h"
#include "scene/picture_style.h"

namespace arcwise {

/// The lines between the ticks, which are `step` apart. Fewer, or none, if they would be too close in `pixels`.
std::vector<double> minorGridLines(Grid grid, Interval range, double step, double pixels, const Look& look);
QColor gridColour(Grid grid, bool minor, const Theme& theme);

} // namespace arcwise
