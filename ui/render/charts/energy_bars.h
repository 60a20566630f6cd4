// The bars of a bar chart, which are painted over its axes at each moment of the playback.
#pragma once

#include "render/charts/chart_plot.h"

namespace arcwise {

/// The symbol under each bar.
void paintBarNames(QPainter& painter, const Chart& chart, const ChartFrame& frame, const Format& format,
                   const Look& look);
/// The bars at time t, with their values unless those are hidden.
void paintBars(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
               const Look& look);

} // namespace arcwise
