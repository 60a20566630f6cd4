// A link as a picture for a camera.
#pragma once

#include <QImage>

namespace arcwise {

/// With its white border, at one pixel for each square. Null if the text is longer than any code holds.
QImage qrCodeOf(const QString& text);

} // namespace arcwise
