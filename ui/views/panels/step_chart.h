// A passing chart, for a step whose picture needs one that the slide does not show.
#pragma once

#include "render/charts/chart_plot.h"
#include "state/workspace.h"

namespace arcwise {

class StepChart {
public:
    /// Draws nothing if no such chart is needed.
    void paint(QPainter& painter, const QRect& card, const Workspace& workspace);

private:
    /// Made when it is first needed, since most lessons never do.
    std::optional<ChartPlot> m_plot;
};

} // namespace arcwise
