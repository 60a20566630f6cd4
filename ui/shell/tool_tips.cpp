#include "shell/tool_tips.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPointer>
#include <QWidget>

namespace arcwise {
namespace {

class ToolTipKeeper : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* widget = qobject_cast<QWidget*>(watched);
        const QEvent::Type type = event->type();
        if (widget && type == QEvent::Show && widget->inherits("QTipLabel"))
            m_tip = widget;
        if (widget && type == QEvent::ToolTip && !widget->toolTip().isEmpty())
            m_control = widget;
        if (!m_tip || !m_tip->isVisible())
            return false;
        if (type == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            m_tip->close();
        // Qt closes a tooltip with timers: one for its lifetime, and one after the pointer has left the control.
        return type == QEvent::Timer && widget == m_tip && (isPointedAt(m_tip) || isPointedAt(m_control));
    }

private:
    static bool isPointedAt(const QWidget* widget) {
        return widget && widget->isVisible() && widget->rect().contains(widget->mapFromGlobal(QCursor::pos()));
    }

    QPointer<QWidget> m_tip;
    QPointer<QWidget> m_control;
};

} // namespace

void keepToolTipsReadable(QObject* owner) {
    qApp->installEventFilter(new ToolTipKeeper(owner));
}

} // namespace arcwise
