// The axes and curves of charts.
#pragma once

#include "lesson/filter/filter.h"
#include "render/charts/plot_painter.h"
#include "render/theme.h"

class QCustomPlot;

namespace arcwise {

/// The position of one chart on the screen, and the ranges of its axes in SI units.
struct ChartFrame {
    QRectF cell;
    QRectF area;
    Interval x;
    Interval y;
    /// The row of the chart's title, its legend, and the names of its curves. Empty where it has none.
    QRectF title = {};
    QRectF legend = {};
    std::vector<QRectF> curveNames = {};

    QPointF toPixel(Sample value) const {
        return {area.left() + x.share(value.x) * area.width(), area.bottom() - y.share(value.y) * area.height()};
    }
    Sample toValue(QPointF pixel) const {
        return {x.at((pixel.x() - area.left()) / area.width()), y.at((area.bottom() - pixel.y()) / area.height())};
    }
};

/// Draws charts with QCustomPlot, the same way for the screen and for files.
class ChartPlot {
public:
    ChartPlot();
    ChartPlot(const ChartPlot&) = delete;
    ChartPlot& operator=(const ChartPlot&) = delete;
    ~ChartPlot();

    /// Draws the axes and curves in a grid that suits the rectangle's shape. Returns a frame for each chart.
    std::vector<ChartFrame> paint(const PlotPainter& painter, const QRectF& rect, const std::vector<Chart>& charts,
                                  const Format& format, const Look& look);

private:
    std::unique_ptr<QCustomPlot> m_plot;
    Look m_styled{nullptr};
};

} // namespace arcwise
