// A temporary chart that illustrates a derivation step when the slide does not show the chart it needs.
#pragma once

#include "render/charts/chart_plot.h"
#include "state/workspace.h"

namespace arcwise {

class StepChart {
public:
    /// Draws nothing if no such chart is needed.
    void paint(QPainter& painter, const QRect& card, const Workspace& workspace);

private:
    /// Created on first use, since most lessons never need it.
    std::optional<ChartPlot> m_plot;
};

} // namespace arcwise
