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
    // By items, a finger's every pixel would be a row.
    if (auto* view = qobject_cast<QAbstractItemView*>(widget.parentWidget())) {
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    QScrollPrepareEvent question({});
    question.ignore();
    QApplication::sendEvent(&widget, &question);
    return question.isAccepted() ? std::optional(question.contentPosRange().size()) : std::nullopt;
}

/// The nearest thing round `widget` whose range `suits`.
QWidget* scrollerRound(QWidget* widget, const std::function<bool(QSizeF)>& suits) {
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

/// Holds a finger's press back until its next move shows what it means, so that a scroll never moves a slider.
class FingerScrolling : public QObject {
public:
    explicit FingerScrolling(QObject* owner) : QObject(owner) {
        m_longPress.setSingleShot(true);
        m_longPress.setInterval(700);
        connect(&m_longPress, &QTimer::timeout, this, &FingerScrolling::askForMenu);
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
        if (m_held && type == QEvent::MouseMove)
            decide(mouse.globalPosition() - m_pressedAt);
        else
            replay();
        if (m_scrolled)
            steer(type == QEvent::MouseMove ? QScroller::InputMove : QScroller::InputRelease, mouse);
        const bool taken = m_held || m_scrolled || m_spent;
        // The next touch begins with a move to its place, which is no part of this one.
        if (type == QEvent::MouseButtonRelease)
            m_scrolled = nullptr;
        return taken;
    }

private:
    bool hold(QWindow& window, const QMouseEvent& press) {
        m_scrolled = nullptr;
        m_spent = false;
        m_held.reset();
        QWidget* top = QWidget::find(window.winId());
        m_touched = top ? top->childAt(press.position().toPoint()) : nullptr;
        if (qobject_cast<QMenu*>(top) && top->rect().contains(press.position().toPoint()))
            m_touched = top;
        if (!scrollerRound(m_touched, [](QSizeF) { return true; }))
            return false;
        m_window = &window;
        m_pressedAt = press.globalPosition();
        m_held.reset(press.clone());
        m_longPress.start();
        return true;
    }

    void decide(QPointF moved) {
        if (moved.manhattanLength() < kTapSlop)
            return;
        const bool upright = std::abs(moved.y()) > std::abs(moved.x());
        m_scrolled = scrollerRound(m_touched,
                                   [upright](QSizeF range) { return (upright ? range.height() : range.width()) > 0; });
        if (!m_scrolled)
            return replay();
        QScrollerProperties properties;
        for (const auto policy :
             {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy})
            properties.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
        properties.setScrollMetric(QScrollerProperties::DragStartDistance, 0);
        QScroller::scroller(m_scrolled)->setScrollerProperties(properties);
        steer(QScroller::InputPress, *m_held);
        m_held.reset();
    }

    /// A menu that is taller than the screen scrolls only by the wheel, an entry at a time.
    void turnWheel(QPointF finger) {
        constexpr double entry = 36;
        while (std::abs(finger.y() - m_pressedAt.y()) >= entry) {
            const int way = finger.y() > m_pressedAt.y() ? 1 : -1;
            m_pressedAt.ry() += way * entry;
            QWheelEvent turn(m_scrolled->mapFromGlobal(finger), finger, {}, {0, 120 * way}, Qt::NoButton,
                             Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(m_scrolled, &turn);
        }
    }

    void steer(QScroller::Input input, const QMouseEvent& mouse) {
        if (qobject_cast<QMenu*>(m_scrolled))
            return turnWheel(mouse.globalPosition());
        // Measured from the press, since a scroll area will not start from the place of a slider.
        QScroller::scroller(m_scrolled)
            ->handleInput(input, mouse.globalPosition() - m_pressedAt, static_cast<qint64>(mouse.timestamp()));
    }

    void replay() {
        const QScopedValueRollback replaying(m_replaying, true);
        if (const std::unique_ptr<QMouseEvent> press = std::move(m_held); press && m_window)
            QApplication::sendEvent(m_window, press.get());
    }

    void askForMenu() {
        if (!m_held || !m_touched)
            return;
        const QPoint place = m_pressedAt.toPoint();
        QContextMenuEvent request(QContextMenuEvent::Other, m_touched->mapFromGlobal(place), place);
        QApplication::sendEvent(m_touched, &request);
        m_spent = QApplication::activePopupWidget() != nullptr && m_touched->window()->windowType() != Qt::Popup;
        if (m_spent)
            m_held.reset();
    }

    std::unique_ptr<QMouseEvent> m_held;
    QPointF m_pressedAt;
    QPointer<QWindow> m_window;
    QPointer<QWidget> m_touched;
    QPointer<QWidget> m_scrolled;
    QTimer m_longPress;
    /// The press has opened a menu, and means nothing more.
    bool m_spent = false;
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
