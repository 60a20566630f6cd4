#include "state/ink.h"

#include "base/geometry.h"

#include <QLineF>

namespace arcwise {
namespace {

constexpr double kEraserReach = 0.02;

double distanceTo(const QLineF& line, QPointF point) {
    return distanceToSegment({point.x(), point.y()}, {line.x1(), line.y1()}, {line.x2(), line.y2()});
}

bool touchesEraser(const QPolygonF& points, const QLineF& movement) {
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QLineF segment(points[std::max<qsizetype>(0, i - 1)], points[i]);
        if (segment.intersects(movement) == QLineF::BoundedIntersection ||
            std::min(distanceTo(segment, movement.p2()), distanceTo(movement, points[i])) < kEraserReach)
            return true;
    }
    return false;
}

} // namespace

void Ink::setTool(Tool tool) {
    m_tool = tool;
    emit changed();
}

void Ink::turnTo(const QString& page) {
    if (std::exchange(m_page, page) != page)
        emit changed();
}

void Ink::touch(QPointF point, bool pressed) {
    if (m_tool == Tool::None)
        return;
    QList<Stroke>& strokes = m_pages[m_page];
    const QLineF movement(pressed ? point : m_last, point);
    m_last = point;
    if (m_tool == Tool::Eraser)
        strokes.removeIf([&](const Stroke& stroke) { return touchesEraser(stroke.points, movement); });
    else if (pressed || strokes.isEmpty() || strokes.last().points.last() != movement.p1())
        strokes.append({m_tool, {point}});
    else
        strokes.last().points << point;
    emit changed();
}

void Ink::wipePage() {
    m_pages.remove(m_page);
    emit changed();
}

void Ink::putAway() {
    m_pages.clear();
    setTool(Tool::None);
}

} // namespace arcwise
