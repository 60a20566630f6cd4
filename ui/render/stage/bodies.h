// Draws the bodies on a 2D stage. They are life-size, unless that would be too small to see.
#pragma once

#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

/// Returns the area that the body covers.
QRectF paintBody(QPainter& painter, const Body& body, const StageMap& map, const Look& look);

} // namespace arcwise
