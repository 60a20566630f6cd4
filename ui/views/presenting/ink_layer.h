// The teacher's ink on the screen.
#pragma once

#include "state/workspace.h"

#include <QPainter>
#include <QWidget>

namespace arcwise {

/// An overlay on its parent. While an ink tool is selected, it takes all mouse input except on controls.
class InkLayer : public QWidget {
    Q_OBJECT
public:
    InkLayer(Workspace& workspace, QWidget& parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    bool handleMouse(const QMouseEvent& event);
    bool handleKey(const QKeyEvent& event);

    Workspace& m_workspace;
    bool m_writing = false;
    /// Where the keyboard has moved the tool, in the units of the ink.
    std::optional<QPointF> m_cursor;
};

/// Paints the part of the ink that lies over `widget`.
void paintInk(QPainter& painter, const Ink& ink, const QWidget& widget, const Look& look);

} // namespace arcwise
