// The teacher's ink on the screen.
#pragma once

#include "state/workspace.h"

#include <QPainter>
#include <QWidget>

namespace arcwise {

/// Lies over all of its parent. While a tool is in hand it takes the pointer everywhere but on the controls.
class InkLayer : public QWidget {
    Q_OBJECT
public:
    InkLayer(Workspace& workspace, QWidget& parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    bool takes(const QMouseEvent& event);

    Workspace& m_workspace;
    bool m_writing = false;
};

/// The part that lies over `widget`.
void paintInk(QPainter& painter, const Ink& ink, const QWidget& widget, const Look& look);

} // namespace arcwise
