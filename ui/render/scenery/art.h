// The drawings in resources/scenery/art.svg, converted to polygons so that they can be faded and clipped.
#pragma once

#include "render/theme.h"

#include <QPainter>

namespace arcwise {

/// Colour strengths for the background and for foreground props: 0 is the paper's colour, and 1 the drawing's own.
inline constexpr double kPale = 0.42;
inline constexpr double kProp = 0.72;

/// Blends the colour towards the paper's. In the black-and-white theme the result is grey.
QColor toned(const QColor& colour, double strength, const Theme& theme);

/// Positions a drawing. `size` is in pixels per drawing unit, a `facing` of −1 mirrors it, and `turn` is in degrees
/// anticlockwise.
QTransform placed(QPointF origin, double size, double facing = 1, double turn = 0);

void paintArt(QPainter& painter, const QString& id, const QTransform& place, double strength, const Theme& theme,
              const QRectF& clip);

} // namespace arcwise
