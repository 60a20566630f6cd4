// An opaque picture as a PNG file.
#pragma once

#include <QImage>

namespace arcwise {

/// Qt lets libpng try five filters on each row, which was half the time of an export. One suits a drawing.
/// Empty if memory runs out.
QByteArray encodePng(const QImage& image);

} // namespace arcwise
