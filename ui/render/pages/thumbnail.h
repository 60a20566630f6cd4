// Thumbnails of slides.
#pragma once

#include "lesson/lesson.h"
#include "render/theme.h"

#include <QPixmap>

namespace arcwise {

/// Shows the stage in mid-flight. It has no numbers, which could give away answers to the class.
QPixmap thumbnailOf(Slide slide, const Theme& theme, QSize size, double pixelRatio);

} // namespace arcwise
