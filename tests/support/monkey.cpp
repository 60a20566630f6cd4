#include "support/monkey.h"

#include "support/driver.h"

#include <QtWidgets>

namespace arcwise {
namespace {

/// The print dialog and a button's menu wait in a loop of their own, which the test could never leave.
bool wouldWait(const QWidget& control) {
    const auto* tool = qobject_cast<const QToolButton*>(&control);
    return (tool && tool->menu()) || control.property("text").toString().startsWith("Print");
}

QWidget* overlayOf(const QWidget& window) {
    QWidget* top = QApplication::activePopupWidget();
    top = top ? top : QApplication::activeModalWidget();
    return top == &window ? nullptr : top;
}

} // namespace

Monkey::Monkey() : Random(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("ARCWISE_MONKEY_SEED"))) {}

int Monkey::rounds() {
    return qEnvironmentVariableIsSet("ARCWISE_MONKEY_ROUNDS") ? qEnvironmentVariableIntValue("ARCWISE_MONKEY_ROUNDS")
                                                              : 2500;
}

QString Monkey::poke(QWidget& window) {
    QWidget* overlay = overlayOf(window);
    // No file or printer is chosen at random, since it might be anyone's.
    if (overlay && (below(6) == 0 || overlay->inherits("QFileDialog") || overlay->inherits("QPrintDialog") ||
                    overlay->windowType() == Qt::Popup)) {
        dismissAllOver(window);
        return "Escape";
    }
    QList<QWidget*> controls = (overlay ? *overlay : window).findChildren<QWidget*>();
    controls.removeIf([](const QWidget* each) {
        const bool answers =
            each->focusPolicy() != Qt::NoFocus || each->inherits("QAbstractButton") || each->hasMouseTracking();
        return !each->isVisible() || !each->isEnabled() || !answers || each->inherits("QMenuBar") || wouldWait(*each);
    });
    if (controls.isEmpty())
        return "nothing";
    QWidget& control = *controls[below(controls.size())];
    const QString done = control.metaObject()->className() + (u' ' + control.objectName());
    work(control);
    Driver::settle();
    return done;
}

void Monkey::work(QWidget& control) {
    if (control.inherits("QAbstractButton")) {
        QTest::mouseClick(&control, Qt::LeftButton, {}, {6, control.height() / 2});
    } else if (control.inherits("QComboBox") || control.inherits("QTabBar")) {
        QTest::keyClick(&control, std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}[below(4)]);
    } else if (control.inherits("QLineEdit") || control.inherits("QPlainTextEdit") ||
               control.inherits("QAbstractSpinBox")) {
        type(control);
    } else if (below(3) == 0) {
        QTest::keyClick(&control, std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home,
                                             Qt::Key_End, Qt::Key_Delete, Qt::Key_Plus}[below(8)]);
    } else {
        auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        const QPointer<QWidget> surface(area ? area->viewport() : &control);
        const QPoint from = anywhereIn(*surface).toPoint();
        const QPoint to = below(2) == 0 ? from : anywhereIn(*surface).toPoint();
        // Selected words, once dragged, would wait for a real pointer to drop them.
        QTimer letGo;
        letGo.callOnTimeout(&QDrag::cancel);
        letGo.start(50);
        QTest::mousePress(surface.data(), Qt::LeftButton, {}, from);
        if (surface)
            QTest::mouseMove(surface.data(), to);
        if (surface)
            QTest::mouseRelease(surface.data(), Qt::LeftButton, {}, to);
    }
}

void Monkey::type(QWidget& field) {
    const QPointer<QWidget> alive(&field);
    field.setFocus();
    if (below(4) > 0)
        QTest::keySequence(&field, QKeySequence::SelectAll);
    const QString text = anyOf({"0",
                                "2",
                                "12",
                                "-40",
                                "1e8",
                                "2,5",
                                "3 ft",
                                "x",
                                "(",
                                "<b>a",
                                "=1+1",
                                "{speed}",
                                "y = 2t - t^2",
                                "ay = -g - k vy",
                                "x = 1/t",
                                "R = v0^2 sin(2 theta)/g",
                                "moon",
                                "-g",
                                "w = t^2",
                                "30, 45",
                                "(a) Find the range. [2]",
                                "https://school.example/"});
    for (const QChar letter : text)
        if (alive)
            QTest::keyClick(&field, letter.toLatin1());
    // Enter in a dialog would press its usual button, whichever that is.
    if (alive)
        QTest::keyClick(&field, qobject_cast<QDialog*>(field.window()) ? Qt::Key_Tab : Qt::Key_Return);
}

QString Monkey::command(QWidget& window) {
    static const QRegularExpression spared("^(quit|print|choose:|qt_|_q_|$)");
    QList<QAction*> commands = window.findChildren<QAction*>();
    commands.removeIf([](const QAction* each) {
        return !each->isEnabled() || !each->isVisible() || each->objectName().contains(spared);
    });
    QAction& chosen = *commands[below(commands.size())];
    const QString id = chosen.objectName();
    chosen.trigger();
    Driver::settle();
    return id;
}

void Monkey::dismissAllOver(const QWidget& window) {
    for (int i = 0; i < 10 && overlayOf(window); ++i) {
        QWidget* overlay = overlayOf(window);
        const QList<QPushButton*> buttons = overlay->findChildren<QPushButton*>();
        // Escape would only return to the editor that asks this.
        const auto discard = std::ranges::find(buttons, "Discard", &QPushButton::text);
        if (discard != buttons.end() && overlay->parentWidget() && overlay->parentWidget()->window() != &window &&
            qobject_cast<QDialog*>(overlay->parentWidget()->window()))
            QTest::mouseClick(*discard, Qt::LeftButton);
        else if (overlay->inherits("arcwise::HomeworkWindow"))
            overlay->close();
        else
            QTest::keyClick(overlay, Qt::Key_Escape);
        Driver::settle();
    }
    QVERIFY2(!overlayOf(window), overlayOf(window) ? overlayOf(window)->metaObject()->className() : "");
}

} // namespace arcwise
