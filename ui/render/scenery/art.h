// The drawings of resources/scenery/art.svg, as polygons that can be paled and clipped.
#pragma once

#include "render/theme.h"

#include <QPainter>

namespace arcwise {

/// How much of its own colour a drawing keeps. The rest is the paper's.
inline constexpr double kPale = 0.42;
inline constexpr double kProp = 0.72;

/// In black and white it is a grey.
QColor toned(const QColor& colour, double strength, const Theme& theme);

/// `size` is in pixels to one of the drawing's units; `facing` −1 mirrors it, and `turn` is anticlockwise in degrees.
QTransform placed(QPointF origin, double size, double facing = 1, double turn = 0);

void paintArt(QPainter& painter, const QString& id, const QTransform& place, double strength, const Theme& theme,
              const QRectF& clip);

} // namespace arcwise
