// The annotations of a chart: titles, tick labels, captions and the time cursor.
#pragma once

#include "render/charts/chart_plot.h"

namespace arcwise {

/// An axis in display units.
struct ChartAxis {
    Interval range;
    /// Zero for an axis without ticks.
    double step;
    ShownUnit unit;
    /// Zero has a grid line, but no label.
    bool skipsZero = false;

    std::vector<double> ticks() const;
};

/// The unit that the axis title names, or else the one that suits the largest value.
ShownUnit axisUnit(const ShownAxis& own, Interval range, Unit unit, const Format& format);
/// Chooses ticks so that at least two lie in the first `clearShare` of the axis, the part not covered by the title.
ChartAxis chartAxis(const ShownAxis& own, Interval range, Unit unit, double ticksWanted, const Format& format,
                    double clearShare = 1);
/// Whether the x title goes inside the plot. Below a narrow chart it would leave no room for two tick labels.
inline bool hasTitleInside(double width, const Look& look) {
    return width < look.px(100);
}

/// Labels an axis that spans `pixels`. A label that would touch the one before it, or pass the limit, is left out.
void paintXTickLabels(QPainter& painter, const ChartAxis& axis, Interval pixels, double top, double rightLimit,
                      const Format& format, const Look& look);
void paintYTickLabels(QPainter& painter, const ChartAxis& axis, Interval pixels, double right, double topLimit,
                      const Format& format, const Look& look);
/// The titles, tick labels, captions and legend of a chart. Records in `frame` where they are.
void paintChartNotes(QPainter& painter, const Chart& chart, ChartFrame& frame, const ChartAxis& x, const ChartAxis& y,
                     const Format& format, const Look& look);
/// The cursor at time t with its readings, and the tangent and the area where the chart asks for them.
void paintChartCursor(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
                      const Look& look);
/// Paints the illustration of a derivation step, whose points are (t, value).
void paintChartScene(QPainter& painter, const Scene& scene, const Chart& chart, const ChartFrame& frame,
                     const Format& format, const Look& look);
double slopeAt(const Series& series, double t);
/// The signed area from the start to t.
double areaUntil(const Series& series, double t);

} // namespace arcwise
