// The charts on the screen.
#pragma once

#include "render/charts/chart_plot.h"
#include "state/workspace.h"
#include "views/controls/canvas.h"
#include "views/panels/step_chart.h"

#include <QWidget>

namespace arcwise {

/// The charts with the cursor over them. A hidden chart takes a student's sketch instead.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(Workspace& workspace);

    /// As last painted.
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
    void pointAt(QPointF pixel, bool pressed);
    void paintSpan(QPainter& painter, const ChartFrame& frame) const;

    Workspace& m_workspace;
    ChartPlot m_plot;
    StepChart m_stepChart;
    KeptPicture m_picture;
    /// What `m_frames` are for. Empty after a change.
    QSize m_drawnSize;
    std::vector<ChartFrame> m_frames;
    /// The chart that the pointer was pressed on; empty once it lets go.
    QString m_held;
    /// While measurements are being worked on, a drag chooses their span. It runs from the press to the pointer.
    Interval m_dragged;
    double m_pressedTime = 0;
};

} // namespace arcwise
