#include "support/driver.h"

#include "lesson/diagram/annotations.h"
#include "lesson/features/scenery_choice.h"
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QSettings>
#include <QWindow>
#include <qcustomplot.h>

#include <deque>

#ifdef Q_OS_WIN
#include <qt_windows.h>
// It needs the types of the header above.
#include <psapi.h>
#endif

namespace arcwise {

namespace {

std::deque<std::function<void(QDialog&)>> expectedDialogs;

bool driveDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("driven").toBool() || expectedDialogs.empty())
        return false;
    dialog->setProperty("driven", true);
    const auto step = expectedDialogs.front();
    expectedDialogs.pop_front();
    step(*dialog);
    return true;
}

} // namespace

Driver::~Driver() {
    if (!std::exchange(expectedDialogs, {}).empty() && !QTest::currentTestFailed())
        QTest::qFail("an expected dialog never opened", __FILE__, __LINE__);
}

Driver::Driver(QSize size) {
    window.setGeometry({{0, 0}, size});
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not open");
    settle();
}

void Driver::settle() {
    bool busy = false;
    do {
        for (int i = 0; i < 3; ++i)
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        busy = Job::anyRunning();
        if (busy)
            QTest::qWait(2);
    } while (driveDialog() || busy);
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
    const int knob = control.style()->pixelMetric(QStyle::PM_SliderLength, nullptr, &control);
    const auto at = [&](double part) {
        return QPointF(knob / 2.0 + part * (control.width() - knob), control.height() / 2.0);
    };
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
    // With no window manager, nothing gives the focus back after a dialog. The news that it was lost may still be on
    // its way.
    QGuiApplication::sync();
    window.activateWindow();
    if (QTest::qWaitForWindowActive(&window))
        QTest::keySequence(window.windowHandle(), keys);
    else
        qInfo("The window did not become active, so %s was not pressed.", qPrintable(keys.toString()));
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

void Driver::openTool(const QString& id) {
    run(id == kDiagramTool ? "diagram" : id == kPhotoTool ? "scenery:photo" : "tool:" + id);
}

void onDialogs(const std::vector<std::function<void(QDialog&)>>& steps) {
    expectedDialogs.insert(expectedDialogs.end(), steps.begin(), steps.end());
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

std::function<void(QDialog&)> reading(const QString& words, const QString& buttonText) {
    return [=](QDialog& dialog) {
        const QString text = dialog.property("text").toString();
        pressing(buttonText)(dialog);
        CHECK_MENTIONS(text, words);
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

std::optional<double> residentMegabytes() {
#ifdef Q_OS_WIN
    PROCESS_MEMORY_COUNTERS memory{};
    if (!K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory))
        return {};
    return static_cast<double>(memory.WorkingSetSize) / 1e6;
#else
    QFile status("/proc/self/statm");
    if (!status.open(QIODevice::ReadOnly))
        return {};
    return status.readAll().split(' ').value(1).toDouble() * 4096 / 1e6;
#endif
}

int workUntilKilled() {
    Driver driver;
    driver.window.files().open(qEnvironmentVariable("ARCWISE_TEST_LESSON"));
    driver.type("speed", "33.5");
    QTest::qWait(120'000);
    return 1;
}

QWindow* engineWindow(const QWidget& spaceView) {
    // The window's container is the view's only child.
    for (QWindow* window : spaceView.findChild<QWidget*>() ? QGuiApplication::allWindows() : QWindowList{})
        if (window->surfaceType() == QSurface::OpenGLSurface && window->flags().testFlag(Qt::WindowDoesNotAcceptFocus))
            return window;
    return nullptr;
}

bool someChartEndsAt(double value) {
    Driver::settle();
    return std::ranges::any_of(QApplication::allWidgets(), [value](QWidget* widget) {
        const auto* plot = dynamic_cast<QCustomPlot*>(widget);
        const auto* axes = plot && plot->plotLayout()->hasElement(0, 0)
                               ? static_cast<QCPAxisRect*>(plot->plotLayout()->element(0, 0))
                               : nullptr;
        if (!axes || axes->plottables().isEmpty())
            return false;
        const auto points = static_cast<QCPCurve*>(axes->plottables().constLast())->data();
        return !points->isEmpty() &&
               std::abs(std::prev(points->constEnd())->value - value) <= 1e-9 * std::max(1.0, std::abs(value));
    });
}

} // namespace arcwise
