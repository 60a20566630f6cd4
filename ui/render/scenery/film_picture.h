// A video's picture behind the stage.
#pragma once

#include "render/scenery/stage_map.h"
#include "video/picture.h"

#include <QImage>

namespace arcwise {

/// Shares the picture's memory. Null for none.
QImage imageOf(const SharedPicture& picture);
/// The frame at time t, or without one the strobe still. The scenery must have its clip.
void paintFilm(QPainter& painter, const Scenery& scenery, const StageMap& map, const Theme& theme,
               std::optional<double> t);

} // namespace arcwise
