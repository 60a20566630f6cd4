// Checking what the program's own window really shows on the screen. Captured pixels are discarded at once.
#pragma once

#include <QImage>

class QPainter;
class QWidget;

namespace arcwise {

/// False on Wayland, which forbids screen capture, and on macOS, which would ask the user for permission.
bool canCaptureScreen();
/// Paints small markers in the corners, for `isProbeOnScreen` to find. Testing for a blank picture is not enough, since
/// a view that draws nothing may leave old pixels behind.
void paintProbes(QPainter& painter, QSize size);
bool isProbeOnScreen(const QWidget& widget);
/// Whether the image is null or has only one colour.
bool isBlank(const QImage& picture);

} // namespace arcwise
