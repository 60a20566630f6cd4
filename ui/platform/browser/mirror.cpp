#include "platform/browser/mirror.h"

#include "platform/browser/page.h"
#include "platform/spoken.h"

#include <QApplication>
#include <QComboBox>
#include <QJsonObject>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTimer>

namespace arcwise {
namespace {

QAccessibleInterface* mirroredPart(const QJsonValue& id) {
    QAccessibleInterface* part = QAccessible::accessibleInterface(static_cast<QAccessible::Id>(id.toDouble()));
    return part && part->isValid() ? part : nullptr;
}

QWidget* widgetOfPart(const QAccessibleInterface* part) {
    while (part && !qobject_cast<QWidget*>(part->object()))
        part = part->parent();
    return part ? static_cast<QWidget*>(part->object()) : nullptr;
}

/// The focused part, and then each part around it, since not all of them are mirrored.
QJsonArray focusPath() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* widget = popup && !popup->focusWidget() ? popup
                      : popup                        ? popup->focusWidget()
                                                     : QApplication::focusWidget();
    QAccessibleInterface* part = QAccessible::queryAccessibleInterface(widget ? widget : QApplication::activeWindow());
    const auto* menu = qobject_cast<QMenu*>(widget);
    const auto* bar = qobject_cast<QMenuBar*>(widget);
    if (QAction* active = menu ? menu->activeAction() : bar ? bar->activeAction() : nullptr)
        part = part->child(static_cast<int>(widget->actions().indexOf(active)));
    else if (part && part->focusChild())
        part = part->focusChild();
    QJsonArray path;
    for (; part; part = part->parent())
        path << static_cast<double>(QAccessible::uniqueId(part));
    return path;
}

void giveFocus(QWidget& widget) {
    if (QApplication::activePopupWidget() || widget.isWindow() || widget.hasFocus())
        return;
    widget.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    widget.activateWindow();
    widget.setFocus(Qt::TabFocusReason);
    for (QWidget* around = widget.parentWidget(); around && !around->isWindow(); around = around->parentWidget())
        if (auto* scroller = qobject_cast<QScrollArea*>(around))
            scroller->ensureWidgetVisible(&widget);
}

void sendKey(QWidget& widget, Qt::Key key) {
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    QApplication::sendEvent(&widget, &press);
}

/// As a click would, so that every control reacts as it does to a pointer.
void activate(const QAccessibleInterface& part, QWidget& widget) {
    if (auto* menu = qobject_cast<QMenu*>(&widget); menu && part.role() == QAccessible::MenuItem) {
        menu->setActiveAction(static_cast<QAction*>(part.object()));
        return sendKey(widget, Qt::Key_Return);
    }
    const auto* view = qobject_cast<QAbstractScrollArea*>(&widget);
    const QPointer<QWidget> target = view ? view->viewport() : &widget;
    const QRect rect = part.rect();
    const QPointF global(rect.left() + std::min(9, rect.width() / 2), rect.center().y());
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        if (target) {
            QMouseEvent event(type, target->mapFromGlobal(global), global, Qt::LeftButton,
                              type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier);
            QApplication::sendEvent(target, &event);
        }
}

/// As typing would, so that the field's own checks and signals apply.
void enterValue(QWidget& widget, const QJsonObject& request) {
    const QString text = request["value"].toString();
    const int from = request["caret"][0].toInt();
    const int to = request["caret"][1].toInt();
    if (auto* list = qobject_cast<QComboBox*>(&widget)) {
        list->setCurrentIndex(request["value"].toInt());
        emit list->activated(list->currentIndex());
    } else if (auto* box = qobject_cast<QPlainTextEdit*>(&widget)) {
        QTextCursor cursor = box->textCursor();
        cursor.select(QTextCursor::Document);
        if (!box->isReadOnly() && box->toPlainText() != text)
            cursor.insertText(text);
        cursor.setPosition(from);
        cursor.setPosition(to, QTextCursor::KeepAnchor);
        box->setTextCursor(cursor);
    } else if (const QPointer line = lineEditOf(widget)) {
        if (!line->isReadOnly() && line->text() != text) {
            line->selectAll();
            line->insert(text);
        }
        if (line)
            from == to ? line->setCursorPosition(from) : line->setSelection(from, to - from);
    }
}

class Mirror : public QObject {
public:
    explicit Mirror(QObject* parent) : QObject(parent) {
        m_timer.setSingleShot(true);
        m_timer.callOnTimeout(this, &Mirror::update);
        listenToPage("update mirror", [this](const QJsonValue&) {
            update();
            return QJsonValue();
        });
        listenToPage("mirror", [this](const QJsonValue& request) { return serve(request.toObject()); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        // A drag must not wait for the mirror.
        const bool isDragged = type == QEvent::MouseMove && QApplication::mouseButtons() != Qt::NoButton;
        if (type == QEvent::FocusIn || type == QEvent::KeyPress)
            m_timer.start(20);
        else if (m_timer.isActive() ? isDragged : type == QEvent::UpdateRequest || type == QEvent::Hide)
            m_timer.start(kRestingMilliseconds);
        return false;
    }

private:
    static constexpr int kRestingMilliseconds = 300;

    void update() {
        m_timer.stop();
        const QJsonArray state{mirroredWindows(), focusPath()};
        if (std::exchange(m_sent, state) != state)
            askPage("showMirror", state);
    }

    QJsonValue serve(const QJsonObject& request) {
        const QAccessibleInterface* part = mirroredPart(request["id"]);
        QWidget* widget = widgetOfPart(part);
        if (!widget || !widget->isEnabled())
            return false;
        const QString action = request["action"].toString();
        m_timer.start(20);
        if (auto* spoken = dynamic_cast<Spoken*>(widget); action == "tab")
            return spoken && spoken->tabWithin(request["forwards"].toBool());
        giveFocus(*widget);
        if (action == "activate")
            activate(*part, *widget);
        else if (action == "enter")
            enterValue(*widget, request);
        return true;
    }

    QTimer m_timer;
    QJsonArray m_sent;
};

} // namespace

void mirrorInterface(QWidget& window) {
    qApp->installEventFilter(new Mirror(&window));
}

} // namespace arcwise
