#include "support/driver.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QSettings>
#include <QWindow>

namespace arcwise {

Driver::Driver(QSize size) {
    window.setGeometry({{0, 0}, size});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not open");
    settle();
}

void Driver::settle() {
    for (int i = 0; i < 3; ++i)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::drag(QWidget& widget, QPointF from, QPointF to, const std::function<void()>& whileHeld) {
    QWindow* window = widget.window()->windowHandle();
    const auto inWindow = [&](QPointF point) { return widget.mapTo(widget.window(), point).toPoint(); };
    QTest::mousePress(window, Qt::LeftButton, {}, inWindow(from));
    for (int i = 1; i <= 4; ++i) {
        QTest::mouseMove(window, inWindow(from + (to - from) * i / 4));
        settle();
    }
    if (whileHeld)
        whileHeld();
    QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow(to));
    settle();
}

void Driver::dragSlider(const QString& id, double share, const std::function<void()>& whileHeld) {
    QSlider& control = slider(id);
    const auto at = [&](double part) { return QPointF(11 + part * (control.width() - 22), control.height() / 2.0); };
    drag(control,
         at(static_cast<double>(control.value() - control.minimum()) / (control.maximum() - control.minimum())),
         at(share), whileHeld);
}

void Driver::type(const QString& id, const QString& text) {
    QLineEdit& edit = field(id);
    edit.setFocus();
    QTest::keySequence(&edit, QKeySequence::SelectAll);
    QTest::keyClicks(&edit, text);
    QTest::keyClick(&edit, Qt::Key_Return);
    settle();
}

void Driver::click(const QString& name) {
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton, {}, {9, 9});
    settle();
}

void Driver::choose(const QString& name, const QString& id) {
    auto& box = find<QComboBox>(name);
    QTest::mouseClick(&box, Qt::LeftButton);
    QWidget* list = QApplication::activePopupWidget()->focusWidget();
    QTest::keyClick(list, Qt::Key_Home);
    for (int i = 0; i < box.findData(id); ++i)
        QTest::keyClick(list, Qt::Key_Down);
    QTest::keyClick(list, Qt::Key_Return);
    settle();
}

void Driver::press(const QKeySequence& keys) {
    // With no window manager, nothing gives the focus back after a dialog.
    window.activateWindow();
    if (QTest::qWaitForWindowActive(&window))
        QTest::keySequence(window.windowHandle(), keys);
    settle();
}

void Driver::run(const QString& action) {
    QAction* command = window.findChild<QAction*>(action);
    if (command->shortcut().isEmpty())
        command->trigger();
    else
        press(command->shortcut());
    settle();
}

void onDialogs(const std::vector<std::function<void(QDialog&)>>& steps) {
    if (steps.empty())
        return;
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, steps] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->property("driven").toBool() || dialog->inherits("QProgressDialog"))
            return;
        dialog->setProperty("driven", true);
        timer->stop();
        onDialogs({steps.begin() + 1, steps.end()});
        steps.front()(*dialog);
        timer->deleteLater();
    });
    timer->start(10);
}

std::function<void(QDialog&)> pressing(const QString& buttonText) {
    return [buttonText](QDialog& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->text().remove(u'&').contains(buttonText) && button->isEnabled()) {
                QTest::mouseClick(button, Qt::LeftButton, {}, {9, 9});
                return;
            }
        dialog.reject();
        QFAIL(qPrintable("no button " + buttonText));
    };
}

std::function<void(QDialog&)> choosingFile(const QString& path) {
    return [path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

double shareOf(const QImage& image, const QColor& colour, int tolerance) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::abs(qRed(pixel) - colour.red()) + std::abs(qGreen(pixel) - colour.green()) +
                                 std::abs(qBlue(pixel) - colour.blue()) <=
                             tolerance
                         ? 1
                         : 0;
        }
    return count / (1.0 * image.width() * image.height());
}

double residentMegabytes() {
    QFile status("/proc/self/statm");
    return status.open(QIODevice::ReadOnly) ? status.readAll().split(' ').value(1).toDouble() * 4096 / 1e6 : 0;
}

} // namespace arcwise
