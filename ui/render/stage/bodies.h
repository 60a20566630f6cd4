// The bodies of a 2D stage, which have a size on the screen and none in the world.
#pragma once

#include "render/theme.h"

#include <QPainter>

namespace arcwise {

void paintBody(QPainter& painter, const Body& body, QPointF at, const Look& look);

} // namespace arcwise
