// A slide as a small picture.
#pragma once

#include "lesson/lesson.h"
#include "render/theme.h"

#include <QPixmap>

namespace arcwise {

/// Its stage in mid-flight, with no numbers, since the class may be watching.
QPixmap thumbnailOf(Slide slide, const Theme& theme, QSize size, double pixelRatio);

} // namespace arcwise
