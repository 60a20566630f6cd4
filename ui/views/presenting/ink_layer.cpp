#include "views/presenting/ink_layer.h"

#include "render/drawing.h"
#include "views/controls/widgets.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMouseEvent>
#include <QWindow>

namespace arcwise {
namespace {

bool isControl(const QWidget* widget) {
    return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QAbstractSlider*>(widget) ||
           qobject_cast<const QComboBox*>(widget) || qobject_cast<const QLineEdit*>(widget);
}

} // namespace

InkLayer::InkLayer(Workspace& workspace, QWidget& parent) : QWidget(&parent), m_workspace(workspace) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Filters the whole application, since events for Qt3D's window bypass every widget.
    qApp->installEventFilter(this);
    connect(&workspace.ink, &Ink::changed, this, &InkLayer::refresh);
    refresh();
}

void InkLayer::refresh() {
    const Ink& ink = m_workspace.ink;
    m_writing = m_writing && ink.tool() != Ink::Tool::None;
    if (ink.tool() == Ink::Tool::None)
        m_cursor.reset();
    parentWidget()->setCursor(ink.tool() == Ink::Tool::None ? Qt::ArrowCursor : Qt::CrossCursor);
    setGeometry(parentWidget()->rect());
    // An empty overlay would only slow every repaint.
    setShown(*this, m_cursor || !ink.strokes().isEmpty());
    raise();
    update();
}

bool InkLayer::handleMouse(const QMouseEvent& event) {
    const QPointF place = window()->mapFromGlobal(event.globalPosition());
    const bool pressed = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    const bool onControl = isControl(window()->childAt(place.toPoint()));
    if (pressed)
        m_writing = event.button() == Qt::LeftButton && !onControl;
    if (!m_writing)
        return event.type() == QEvent::MouseMove && event.buttons() == Qt::NoButton && !onControl;
    m_workspace.ink.touch(place / window()->height(), pressed);
    m_writing = event.type() != QEvent::MouseButtonRelease;
    return true;
}

/// Ctrl and an arrow move the tool, and with Shift as well they use it.
bool InkLayer::handleKey(const QKeyEvent& event) {
    const QPointF direction = arrowDirection(event.key());
    if (direction.isNull() || !event.modifiers().testFlag(Qt::ControlModifier) ||
        qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        return false;
    const double width = 1.0 * window()->width() / window()->height();
    const QPointF from = m_cursor.value_or(QPointF(width / 2, 0.5));
    const QPointF to = from + direction / 60;
    m_cursor = QPointF(std::clamp(to.x(), 0.0, width), std::clamp(to.y(), 0.0, 1.0));
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        const QList<Ink::Stroke> strokes = m_workspace.ink.strokes();
        if (strokes.isEmpty() || strokes.last().tool != m_workspace.ink.tool() || strokes.last().points.last() != from)
            m_workspace.ink.touch(from, true);
        m_workspace.ink.touch(*m_cursor, false);
    }
    refresh();
    return true;
}

bool InkLayer::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize && watched == parent())
        refresh();
    const bool fromMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
                           type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    if ((!fromMouse && type != QEvent::KeyPress) || m_workspace.ink.tool() == Ink::Tool::None ||
        !watched->isWindowType() || QApplication::activePopupWidget())
        return false;
    const auto* receiver = static_cast<const QWindow*>(watched);
    const QWindow* ownWindow = window()->windowHandle();
    return ownWindow && (receiver == ownWindow || ownWindow->isAncestorOf(receiver, QWindow::ExcludeTransients)) &&
           (fromMouse ? handleMouse(static_cast<QMouseEvent&>(*event)) : handleKey(static_cast<QKeyEvent&>(*event)));
}

void InkLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintInk(painter, m_workspace.ink, *this, m_workspace.look());
    if (m_cursor)
        drawHalo(painter, mapFrom(window(), *m_cursor * window()->height()), Hue::Ink, m_workspace.look(), true);
}

void paintInk(QPainter& painter, const Ink& ink, const QWidget& widget, const Look& look) {
    const QPoint origin = widget.mapTo(widget.window(), QPoint());
    const QTransform toWidget(widget.window()->height(), 0, 0, widget.window()->height(), -origin.x(), -origin.y());
    for (const auto& [tool, points] : ink.strokes()) {
        const bool pen = tool == Ink::Tool::Pen;
        painter.setPen(QPen(pen ? look.theme->warning : QColor(255, 214, 0, 96), look.px(pen ? 2.6 : 16), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        // The tiny last segment makes a single click draw a dot.
        painter.drawPolyline(toWidget.map(points) << toWidget.map(points.last()) + QPointF(0.1, 0));
    }
}

} // namespace arcwise
