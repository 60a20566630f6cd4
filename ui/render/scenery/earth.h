// Draws the Earth's coastlines, and lists its cities.
#pragma once

#include "render/theme.h"

#include <QImage>
#include <QPainter>

namespace arcwise {

struct City {
    QString name;
    /// A unit vector, as `globeDirection` gives.
    Vec3 direction;
};

std::vector<City> cities();

QColor seaColour(const Theme& theme);
QColor landColour(const Theme& theme);

/// The projection of a sphere seen from outside.
struct GlobeView {
    /// A unit vector from its centre towards the eye.
    Vec3 towardsEye;
    /// The cosine of the angle between `towardsEye` and the horizon. It is 0 for a distant eye.
    double horizon;
    /// Projects a point on the unit sphere.
    std::function<QPointF(Vec3)> toPixel;
};

/// Paints the land on the visible side.
void paintLand(QPainter& painter, const GlobeView& view, const QColor& colour, const Theme& theme, const QRectF& clip);
/// The whole Earth as a disc, with the Atlantic in front.
void paintEarth(QPainter& painter, QPointF centre, double radius, const Theme& theme, const QRectF& clip);
/// An equirectangular map from longitude 0° eastwards, with north at the top and transparent sea.
QImage landMap(const Theme& theme);

} // namespace arcwise
