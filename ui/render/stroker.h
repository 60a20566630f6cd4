// Wide, smooth lines, painted straight into an image.
#pragma once

#include <QPainter>

namespace arcwise {

/// QPainter fills a line's outline, which is slow. This shades each pixel by its distance from the line, with round
/// corners. Returns false, having painted nothing, unless a plain pen is painting on an image.
bool strokeOnImage(QPainter& painter, const QPolygonF& line, const QPen& pen);

} // namespace arcwise
