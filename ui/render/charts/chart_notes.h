// What is written and marked on a chart.
#pragma once

#include "render/charts/chart_plot.h"

namespace arcwise {

/// An axis in the units shown.
struct ChartAxis {
    Interval range;
    double step;
    ShownUnit unit;
};

/// The unit that suits the far end of an axis.
ShownUnit axisUnit(Interval range, Unit unit, const Format& format);
/// It has two ticks at least within its first `clearShare`, which the title leaves free.
ChartAxis chartAxis(Interval range, Unit unit, double ticksWanted, const Format& format, double clearShare = 1);
/// Under a narrow chart the title of its axis would leave no room for two numbers.
inline bool hasTitleInside(double width, const Look& look) {
    return width < look.px(100);
}

/// The titles, tick labels and captions of a chart.
void paintChartNotes(QPainter& painter, const Chart& chart, const ChartFrame& frame, const ChartAxis& x,
                     const ChartAxis& y, const Format& format, const Look& look);
/// The cursor at time t with its readings, and the tangent and the area where the chart asks for them.
void paintChartCursor(QPainter& painter, const Chart& chart, const ChartFrame& frame, double t, const Format& format,
                      const Look& look);
/// A step's picture, whose points are (t, value).
void paintChartScene(QPainter& painter, const Scene& scene, const Chart& chart, const ChartFrame& frame,
                     const Format& format, const Look& look);
double slopeAt(const Series& series, double t);
/// The signed area from the start to t.
double areaUntil(const Series& series, double t);

} // namespace arcwise
