// The Earth's coasts and cities.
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

/// A sphere as it is seen from outside.
struct GlobeView {
    /// A unit vector from its centre towards the eye.
    Vec3 towardsEye;
    /// The cosine of the angle from there to the horizon: 0 from far away.
    double horizon;
    /// Of a point on the unit sphere.
    std::function<QPointF(Vec3)> toPixel;
};

/// The land on the near side.
void paintLand(QPainter& painter, const GlobeView& view, const QColor& colour, const Theme& theme, const QRectF& clip);
/// The whole Earth as a disc, with the Atlantic in front.
void paintEarth(QPainter& painter, QPointF centre, double radius, const Theme& theme, const QRectF& clip);
/// The land from longitude 0° eastwards, with the north at the top and nothing for the sea.
QImage landMap(const Theme& theme);

} // namespace arcwise
