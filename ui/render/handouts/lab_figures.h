// A lab's graphs and numbers, for the screen and for the report.
#pragma once

#include "lab/lab_analysis.h"
#include "render/charts/plot_painter.h"
#include "render/theme.h"

namespace arcwise {

/// The column's values, all with the same number of decimal places.
QStringList labCellTexts(const LabColumn& column, const Format& format);
/// The fitted equation, and then each coefficient with its uncertainty and unit. Empty if there is no fit.
QStringList fitLines(const LabAnalysis& analysis, const Format& format);
QString labGraphName(const LabAnalysis& analysis);
/// Up to 16 evenly chosen points, their residuals and the fit.
QString describeLabGraphs(const LabAnalysis& analysis, const Format& format);
/// The graph above its residuals.
void paintLabGraphs(const PlotPainter& painter, const QRectF& rect, const LabAnalysis& analysis, const Format& format,
                    const Look& look);

} // namespace arcwise
