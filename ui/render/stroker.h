// Smooth lines, painted straight into the pixels of an image or a window.
#pragma once

#include <QPainter>

namespace arcwise {

/// QPainter fills a line's outline, which is slow. This shades each pixel by its distance from the line, with round
/// corners. Returns false, having painted nothing, unless a plain pen is painting on such pixels.
bool strokeOnImage(QPainter& painter, const QPolygonF& line, const QPen& pen);
/// As QPainter::fillRect, for a thin rectangle. Qt would share its rows among threads, which takes far longer.
void fillRule(QPainter& painter, const QRectF& rect, const QColor& colour);
/// The same for a large one, on whole pixels.
void fillPaper(QPainter& painter, const QRect& rect, const QColor& colour);

} // namespace arcwise
