// The charts on the screen.
#pragma once

#include "render/charts/chart_plot.h"
#include "state/workspace.h"
#include "views/controls/canvas.h"
#include "views/figure/figure_pointer.h"
#include "views/panels/step_chart.h"

#include <QWidget>

namespace arcwise {

/// The charts and the time cursor. On a hidden chart, students sketch their prediction instead.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(Workspace& workspace);

    /// The charts' frames as last painted.
    const std::vector<ChartFrame>& frames() const { return m_frames; }
    QString spokenText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawCharts(QPaintDevice& device);
    /// The chart at this pixel. Its id is empty if there is none.
    PictureLayout layoutAt(QPointF pixel);
    void pointAt(QPointF pixel, bool pressed);
    void paintSpan(QPainter& painter, const ChartFrame& frame) const;

    Workspace& m_workspace;
    FigurePointer m_editing{m_workspace, *this};
    ChartPlot m_plot;
    StepChart m_stepChart;
    KeptPicture m_picture;
    /// The size for which `m_frames` were computed. Empty when they are out of date.
    QSize m_drawnSize;
    std::vector<ChartFrame> m_frames;
    /// The id of the chart being pressed. Empty once the button is released.
    QString m_pressedChart;
    /// With a data tool open, a drag selects this time span of the measurements.
    Interval m_draggedSpan;
    double m_pressedTime = 0;
};

} // namespace arcwise
