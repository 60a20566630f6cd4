// Looking at what the program's own window really shows. The picture is dropped at once.
#pragma once

#include <QImage>

class QWidget;

namespace arcwise {

/// Wayland does not allow it, and macOS would ask the user for leave to record the screen.
bool canLookAtScreen();
/// The screen where the widget is, a little in from its edges.
QImage seenOnScreen(const QWidget& widget);
/// Null, or all of one colour.
bool isBlank(const QImage& picture);

} // namespace arcwise
