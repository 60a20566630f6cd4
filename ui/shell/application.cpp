#include "shell/application.h"

#include "shell/main_window.h"

#include <QApplication>

namespace arcwise {

namespace {

/// Lets the benchmark time a start.
class QuitWhenPainted : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

} // namespace

int runWindow(const QString& lessonPath) {
    QApplication::setDesktopFileName("org.arcwise.Arcwise");
    MainWindow window;
    QuitWhenPainted quitter;
    if (qEnvironmentVariableIsSet("ARCWISE_QUIT_WHEN_PAINTED"))
        window.installEventFilter(&quitter);
    window.show();
    // Once the window is up, so that any message has something to stand on.
    QTimer::singleShot(0, &window, [&] {
        window.setWindowIcon(QIcon(":/icons/org.arcwise.Arcwise.svg"));
        if (!window.files().offerRecovery() && !lessonPath.isEmpty())
            window.files().open(lessonPath);
    });
    return QApplication::exec();
}

} // namespace arcwise
