#include "platform/screen_picture.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QScreen>
#include <QWidget>

namespace arcwise {

namespace {

const QColor kProbeColour(255, 0, 255);

/// One for each corner, since some may be covered or off the screen.
QList<QRect> probesIn(QSize size) {
    QList<QRect> probes;
    for (const int x : {4, size.width() - 7})
        for (const int y : {4, size.height() - 7})
            probes << QRect(x, y, 3, 3);
    return probes;
}

} // namespace

bool canCaptureScreen() {
    // Under XWayland the screen is black to an X11 program.
    return QGuiApplication::platformName() == "windows" ||
           (QGuiApplication::platformName() == "xcb" && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
}

void paintProbes(QPainter& painter, QSize size) {
    for (const QRect& probe : probesIn(size))
        painter.fillRect(probe, kProbeColour);
}

bool isProbeOnScreen(const QWidget& widget) {
    return std::ranges::any_of(probesIn(widget.size()), [&](const QRect& probe) {
        const QPoint place = widget.mapToGlobal(probe.center());
        QScreen* screen = QGuiApplication::screenAt(place);
        if (!screen)
            return false;
        const QPoint at = place - screen->geometry().topLeft();
        const QImage seen = screen->grabWindow(0, at.x(), at.y(), 1, 1).toImage();
        const QRgb colour = seen.isNull() ? 0 : seen.pixel(0, 0);
        return qRed(colour) > 200 && qGreen(colour) < 80 && qBlue(colour) > 200;
    });
}

bool isBlank(const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) != picture.pixel(0, 0))
                return false;
    return true;
}

} // namespace arcwise
