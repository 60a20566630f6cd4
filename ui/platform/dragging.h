// Dragging a picture out of the program.
#pragma once

#include "base/problem.h"

class QImage;
class QWidget;

namespace arcwise {

/// False in a browser, which lets nothing be dragged out of a canvas.
bool canDragOut();
/// Offers the picture as an image, and as a file that lasts until the program ends. Call it while the mouse button is
/// down. Returns whether the picture was dropped anywhere.
Expected<bool> dragPicture(QWidget& source, const QImage& image, const QString& fileName, const QByteArray& fileBytes);

} // namespace arcwise
