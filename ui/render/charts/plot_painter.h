// The painter with which all figures are drawn.
#pragma once

#include <QPainter>

#include <memory>

class QCPPainter;

namespace arcwise {

/// An antialiased painter that QCustomPlot can draw with too. It keeps that library's large header out of most files.
class PlotPainter {
public:
    explicit PlotPainter(QPaintDevice& device);
    PlotPainter(const PlotPainter&) = delete;
    PlotPainter& operator=(const PlotPainter&) = delete;
    ~PlotPainter();

    QPainter& operator*() const;
    QPainter* operator->() const { return &**this; }
    QCPPainter& forPlot() const { return *m_painter; }

private:
    std::unique_ptr<QCPPainter> m_painter;
};

} // namespace arcwise
