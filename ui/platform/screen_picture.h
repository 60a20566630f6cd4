// Looking at what the program's own window really shows. The picture is dropped at once.
#pragma once

#include <QImage>

class QPainter;
class QWidget;

namespace arcwise {

/// Wayland does not allow it, and macOS would ask the user for leave to record the screen.
bool canLookAtScreen();
/// Specks in the corners, to be looked for on the screen. A view that shows nothing need not be blank: what lay there
/// before may stay.
void paintProbes(QPainter& painter, QSize size);
bool isProbeOnScreen(const QWidget& widget);
/// Null, or all of one colour.
bool isBlank(const QImage& picture);

} // namespace arcwise
