#include "platform/screen_picture.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QWidget>

namespace arcwise {

bool canLookAtScreen() {
    // Under XWayland the screen is black to an X11 program.
    return QGuiApplication::platformName() == "windows" ||
           (QGuiApplication::platformName() == "xcb" && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"));
}

QImage seenOnScreen(const QWidget& widget) {
    QScreen* screen = widget.screen();
    const QRect inner = QRect(widget.mapToGlobal(QPoint()), widget.size()).adjusted(4, 4, -4, -4) & screen->geometry();
    const QPoint corner = inner.topLeft() - screen->geometry().topLeft();
    return screen->grabWindow(0, corner.x(), corner.y(), inner.width(), inner.height()).toImage();
}

bool isBlank(const QImage& picture) {
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            if (picture.pixel(x, y) != picture.pixel(0, 0))
                return false;
    return true;
}

} // namespace arcwise
