// Draws a video frame behind the stage.
#pragma once

#include "render/scenery/stage_map.h"
#include "video/picture.h"

#include <QImage>

namespace arcwise {

/// Wraps the picture without copying it. A null picture gives a null image.
QImage imageOf(const SharedPicture& picture);
/// Paints the frame at time t, or the strobe picture if t is unset. `scenery.clip` must not be null.
void paintFilm(QPainter& painter, const Scenery& scenery, const StageMap& map, const Theme& theme,
               std::optional<double> t);

} // namespace arcwise
