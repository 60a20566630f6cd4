// Drawing primitives and axis ticks that work at any scale.
#pragma once

#include "render/theme.h"

#include <QPainter>

namespace arcwise {

// SVG output has no clipping, so these functions clip the geometry themselves.

/// Shortens the segment to the part inside `clip`. Returns false if there is none.
bool clipSegment(QPointF& a, QPointF& b, const QRectF& clip);
/// A NaN point leaves a gap in the line.
void drawCurve(QPainter& painter, const QPolygonF& points, const QPen& pen, const QRectF& clip);
/// Draws nothing if any point is NaN or infinite.
void fillClipped(QPainter& painter, const QPolygonF& polygon, const QBrush& brush, const QRectF& clip);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen, const QRectF& clip);
/// A dot with a rim in the background colour, so that it stands out from a line under it.
void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Look& look,
             bool hollow = false);
/// Draws the dots inside `clip`. Crowded dots are smaller and have no rims, which would hide their neighbours.
void drawDots(QPainter& painter, const QPolygonF& centres, double radius, const QColor& colour, const Look& look,
              bool hollow, const QRectF& clip);
/// Draws the markers inside `clip`.
void drawMarkers(QPainter& painter, const QPolygonF& centres, MarkerShape marker, Hue hue, const Look& look,
                 const QRectF& clip);
/// Draws a drag handle as arrowheads along each direction in which it moves, so that it is not mistaken for a body.
void drawGrip(QPainter& painter, QPointF centre, const QList<QPointF>& directions, Hue hue, const Look& look,
              bool active);
void drawHalo(QPainter& painter, QPointF centre, Hue hue, const Look& look, bool active);

/// Maps world points to a polygon with `toPixel`.
QPolygonF polygonOf(const Points& points, const auto& toPixel) {
    QPolygonF polygon(std::ssize(points));
    std::ranges::transform(points, polygon.begin(), toPixel);
    return polygon;
}
inline double norm(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}
inline QPointF unitOf(QPointF vector) {
    return norm(vector) > 0 ? vector / norm(vector) : QPointF(1, 0);
}
/// Treats a value as zero if it is only rounding error compared with `scale`.
inline double snappedToZero(double value, double scale) {
    return std::abs(value) < 1e-9 * scale ? 0 : value;
}
/// The tick spacing nearest to one every `wanted`, among 1, 2 and 5 times a power of ten.
inline double tickStep(double wanted) {
    return niceCeiling(0.8 * wanted);
}
/// The multiples of `step` in the range. Empty if double precision cannot distinguish them.
std::vector<double> ticksIn(Interval range, double step);
/// `step`, or the largest smaller one that has two ticks in the range.
double stepForTwoTicks(Interval range, double step);
QString tickText(double value, double step, const Format& format);

} // namespace arcwise
