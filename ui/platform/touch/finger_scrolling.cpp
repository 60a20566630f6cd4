#include "platform/touch/finger_scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QScroller>
#include <QTimer>
#include <QWindow>

namespace arcwise {

namespace {

constexpr const char* kKeepsDrags = "keepsFingerDrags";
/// A finger that has moved less than this is still a tap.
constexpr double kTapSlop = 8;

/// How far the widget can be scrolled, if it scrolls at all.
std::optional<QSizeF> scrollRange(QWidget& widget) {
    // When a view scrolls per item, each pixel of finger movement would scroll a whole row.
    if (auto* view = qobject_cast<QAbstractItemView*>(widget.parentWidget())) {
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    QScrollPrepareEvent prepare({});
    prepare.ignore();
    QApplication::sendEvent(&widget, &prepare);
    return prepare.isAccepted() ? std::optional(prepare.contentPosRange().size()) : std::nullopt;
}

/// The widget itself or its nearest ancestor whose scroll range satisfies `suits`.
QWidget* enclosingScroller(QWidget* widget, const std::function<bool(QSizeF)>& suits) {
    if (qobject_cast<QMenu*>(widget))
        return suits({0, 1}) ? widget : nullptr;
    for (; widget && !widget->isWindow(); widget = widget->parentWidget()) {
        if (widget->property(kKeepsDrags).toBool() || qobject_cast<QScrollBar*>(widget))
            return nullptr;
        if (const std::optional<QSizeF> range = scrollRange(*widget); range && suits(*range))
            return widget;
    }
    return nullptr;
}

/// Delays a touch press until the next move shows whether it is a scroll, so that scrolling never moves a slider.
class FingerScrolling : public QObject {
public:
    explicit FingerScrolling(QObject* owner) : QObject(owner) {
        m_longPress.setSingleShot(true);
        m_longPress.setInterval(700);
        connect(&m_longPress, &QTimer::timeout, this, &FingerScrolling::openContextMenu);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if ((type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease) ||
            !watched->isWindowType() || m_replaying)
            return false;
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        if (mouse.deviceType() != QInputDevice::DeviceType::TouchScreen)
            return false;
        if (type == QEvent::MouseButtonPress)
            return hold(*static_cast<QWindow*>(watched), mouse);
        if (m_heldPress && type == QEvent::MouseMove)
            decide(mouse.globalPosition() - m_pressedAt);
        else
            replay();
        if (m_scrolled)
            feedScroller(type == QEvent::MouseMove ? QScroller::InputMove : QScroller::InputRelease, mouse);
        const bool taken = m_heldPress || m_scrolled || m_openedMenu;
        // The next touch begins with a move event, which must not continue this scroll.
        if (type == QEvent::MouseButtonRelease)
            m_scrolled = nullptr;
        return taken;
    }

private:
    bool hold(QWindow& window, const QMouseEvent& press) {
        m_scrolled = nullptr;
        m_openedMenu = false;
        m_heldPress.reset();
        QWidget* top = QWidget::find(window.winId());
        m_touched = top ? top->childAt(press.position().toPoint()) : nullptr;
        if (qobject_cast<QMenu*>(top) && top->rect().contains(press.position().toPoint()))
            m_touched = top;
        if (!enclosingScroller(m_touched, [](QSizeF) { return true; }))
            return false;
        m_window = &window;
        m_pressedAt = press.globalPosition();
        m_heldPress.reset(press.clone());
        m_longPress.start();
        return true;
    }

    void decide(QPointF moved) {
        if (moved.manhattanLength() < kTapSlop)
            return;
        const bool vertical = std::abs(moved.y()) > std::abs(moved.x());
        m_scrolled = enclosingScroller(
            m_touched, [vertical](QSizeF range) { return (vertical ? range.height() : range.width()) > 0; });
        if (!m_scrolled)
            return replay();
        QScrollerProperties properties;
        for (const auto policy :
             {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy})
            properties.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
        properties.setScrollMetric(QScrollerProperties::DragStartDistance, 0);
        QScroller::scroller(m_scrolled)->setScrollerProperties(properties);
        feedScroller(QScroller::InputPress, *m_heldPress);
        m_heldPress.reset();
    }

    /// A menu that is taller than the screen scrolls only by the wheel, an entry at a time.
    void turnWheel(QPointF finger) {
        constexpr double entry = 36;
        while (std::abs(finger.y() - m_pressedAt.y()) >= entry) {
            const int direction = finger.y() > m_pressedAt.y() ? 1 : -1;
            m_pressedAt.ry() += direction * entry;
            QWheelEvent turn(m_scrolled->mapFromGlobal(finger), finger, {}, {0, 120 * direction}, Qt::NoButton,
                             Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_scrolled, &turn);
        }
    }

    void feedScroller(QScroller::Input input, const QMouseEvent& mouse) {
        if (qobject_cast<QMenu*>(m_scrolled))
            return turnWheel(mouse.globalPosition());
        // Positions are relative to the press, since a scroll area refuses to start scrolling at a slider's position.
        QScroller::scroller(m_scrolled)
            ->handleInput(input, mouse.globalPosition() - m_pressedAt, static_cast<qint64>(mouse.timestamp()));
    }

    void replay() {
        const QScopedValueRollback replaying(m_replaying, true);
        if (const std::unique_ptr<QMouseEvent> press = std::move(m_heldPress); press && m_window)
            QApplication::sendEvent(m_window, press.get());
    }

    void openContextMenu() {
        if (!m_heldPress || !m_touched)
            return;
        const QPoint place = m_pressedAt.toPoint();
        QContextMenuEvent request(QContextMenuEvent::Other, m_touched->mapFromGlobal(place), place);
        QApplication::sendEvent(m_touched, &request);
        m_openedMenu = QApplication::activePopupWidget() != nullptr && m_touched->window()->windowType() != Qt::Popup;
        if (m_openedMenu)
            m_heldPress.reset();
    }

    std::unique_ptr<QMouseEvent> m_heldPress;
    QPointF m_pressedAt;
    QPointer<QWindow> m_window;
    QPointer<QWidget> m_touched;
    QPointer<QWidget> m_scrolled;
    QTimer m_longPress;
    /// The press has opened a context menu, so its remaining events are swallowed.
    bool m_openedMenu = false;
    bool m_replaying = false;
};

} // namespace

void installFingerScrolling(QObject* owner) {
    qApp->installEventFilter(new FingerScrolling(owner));
}

void keepFingerDrags(QWidget& widget) {
    widget.setProperty(kKeepsDrags, true);
}

} // namespace arcwise
