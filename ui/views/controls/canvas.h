// What the views that paint themselves share.
#pragma once

#include "render/theme.h"

#include <QPainter>
#include <QWidget>

namespace arcwise {

/// A cleared image with one pixel for each of the widget's device pixels.
void prepareCanvas(QImage& image, const QWidget& widget, const QColor& paper);
void paintFocusRing(QPainter& painter, const QWidget& widget, const Look& look);
/// Students' predictions, as marker strokes.
void paintSketch(QPainter& painter, const QPolygonF& line, const QRectF& clip, const Look& look);

} // namespace arcwise
