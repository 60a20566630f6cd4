#include "shell/application.h"

#include "shell/main_window.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>

namespace arcwise {

namespace {

/// Drawn here, since Qt's own plug-in for SVG icons is a package of its own on newer systems.
QIcon programIcon() {
    QSvgRenderer drawing(QString(":/icons/org.arcwise.Arcwise.svg"));
    QIcon icon;
    for (const int size : {16, 32, 64, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        {
            QPainter painter(&picture);
            drawing.render(&painter);
        }
        icon.addPixmap(picture);
    }
    return icon;
}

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
        window.setWindowIcon(programIcon());
        window.files().offerRecovery([&] {
            if (!lessonPath.isEmpty())
                window.files().open(lessonPath);
        });
    });
    return QApplication::exec();
}

} // namespace arcwise
