// Lines, fills and ticks that are safe at any scale.
#pragma once

#include "render/theme.h"

#include <QPainter>

namespace arcwise {

// SVG output has no clipping, so these clip by geometry.

/// False if nothing of the segment is inside.
bool clipSegment(QPointF& a, QPointF& b, const QRectF& clip);
/// A point that is not a number breaks the line.
void drawCurve(QPainter& painter, const QPolygonF& points, const QPen& pen, const QRectF& clip);
/// Draws nothing if a point is not a number.
void fillClipped(QPainter& painter, const QPolygonF& polygon, const QBrush& brush, const QRectF& clip);
void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen, const QRectF& clip);
/// A dot with a rim of paper, so that it stands out from a line under it.
void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Look& look,
             bool hollow = false);
/// Those within the clip. In a crowd they are smaller and have no rims, which would rub each other out.
void drawDots(QPainter& painter, const QPolygonF& centres, double radius, const QColor& colour, const Look& look,
              bool hollow, const QRectF& clip);
/// A handle: arrowheads that point along each way in which it moves. No body looks like that.
void drawGrip(QPainter& painter, QPointF centre, const QList<QPointF>& ways, Hue hue, const Look& look, bool active);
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
/// The tick spacing nearest to one every `wanted`, among 1, 2 and 5 times a power of ten.
inline double tickStep(double wanted) {
    return niceCeiling(0.8 * wanted);
}
/// The multiples of `step` in the range; none where doubles cannot tell them apart.
std::vector<double> ticksIn(Interval range, double step);
/// `step`, or the largest smaller one that has two ticks in the range.
double stepForTwoTicks(Interval range, double step);
QString tickText(double value, double step, const Format& format);

} // namespace arcwise
