// The charts of the quantities that vary along the runs, before anything is hidden.
#pragma once

#include "lesson/slide/contribution.h"

namespace arcwise {

Chart motionChart(const ChartKind& kind, const Slide& slide, const SolvedSlide& solved,
                  const Contributions& contributions);
/// One channel of one run, on its own axes.
Chart channelChart(const NamedTrace& trace, const QString& channel);
/// The ranges of the chart's points. The vertical one includes zero.
Box extentOf(const Chart& chart);

} // namespace arcwise
