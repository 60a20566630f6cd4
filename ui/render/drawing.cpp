#include "render/drawing.h"

#include "render/stroker.h"

#include <QCache>
#include <QPaintEngine>

namespace arcwise {
namespace {

/// Douglas-Peucker: appends the points after `first` that keep the line within the tolerance.
void simplify(const QPolygonF& points, qsizetype first, qsizetype last, double tolerance, QPolygonF& kept) {
    const QPointF direction = points[last] - points[first];
    const QPointF toShare = direction / (QPointF::dotProduct(direction, direction) + 1e-12);
    double worst = tolerance * tolerance;
    qsizetype farthest = first;
    // A few points usually show where to split, and all are examined only to confirm that there is no need.
    for (const qsizetype stride : {(last - first) / 6 + 1, qsizetype{1}}) {
        for (qsizetype i = first + stride; i < last; i += stride) {
            const QPointF offset = points[i] - points[first];
            const QPointF away = offset - direction * std::clamp(QPointF::dotProduct(offset, toShare), 0.0, 1.0);
            if (const double distance = QPointF::dotProduct(away, away); distance > worst) {
                worst = distance;
                farthest = i;
            }
        }
        if (farthest != first || stride == 1)
            break;
    }
    if (farthest == first) {
        kept << points[last];
        return;
    }
    simplify(points, first, farthest, tolerance, kept);
    simplify(points, farthest, last, tolerance, kept);
}

QPolygonF simplified(const QPolygonF& points, double tolerance) {
    QPolygonF line{points.first()};
    for (qsizetype first = 0; first + 1 < points.size(); first += 128)
        simplify(points, first, std::min(first + 128, points.size() - 1), tolerance, line);
    return line;
}

/// A pinned run's long curves come again at each step of a slider, and are found more quickly than they are simplified.
QPolygonF simplifiedOnce(const QPolygonF& points, double tolerance) {
    struct Known {
        QPolygonF points;
        double tolerance;
        QPolygonF line;
    };
    static QCache<size_t, Known> recent(150'000);
    if (points.size() < 200)
        return simplified(points, tolerance);
    // A few points make the key, since all are compared below.
    size_t key = 0;
    for (qsizetype i = points.size() - 1; i >= 0; i -= points.size() / 8)
        key = qHashMulti(key, points[i].x(), points[i].y());
    if (const Known* known = recent.object(key);
        known && known->tolerance == tolerance && known->points.size() == points.size() &&
        std::memcmp(known->points.constData(), points.constData(), points.size() * sizeof(QPointF)) == 0)
        return known->line;
    QPolygonF line = simplified(points, tolerance);
    recent.insert(key, new Known{points, tolerance, line}, points.size());
    return line;
}

void strokePiece(QPainter& painter, const QPolygonF& piece, QPen pen) {
    if (piece.size() < 2)
        return;
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double tolerance =
        raster ? (pen.style() == Qt::SolidLine ? 0.12 : 0.3) / std::max(1.0, painter.transform().m11()) : 0.03;
    const QPolygonF line = simplifiedOnce(piece, tolerance);
    // A line with this many turns would be a blot at full width, and slow to draw, so it is drawn thin.
    if (line.size() > 700)
        pen = QPen(pen.color(), raster ? 1 / painter.transform().m11() : 0.5);
    if (strokeOnImage(painter, line, pen))
        return;
    painter.setPen(pen);
    // QPainter draws a long self-crossing line much faster in short pieces.
    const qsizetype stride = raster && pen.style() == Qt::SolidLine && pen.color().alpha() == 255 ? 24 : line.size();
    for (qsizetype first = 0; first + 1 < line.size(); first += stride)
        painter.drawPolyline(line.constData() + first, static_cast<int>(std::min(stride + 1, line.size() - first)));
}

} // namespace

// The Liang-Barsky algorithm.
bool clipSegment(QPointF& a, QPointF& b, const QRectF& clip) {
    if (!std::isfinite(a.x() + a.y() + b.x() + b.y()))
        return false;
    const QPointF direction = b - a;
    double enter = 0;
    double leave = 1;
    for (const auto& [towards, room] : {std::pair{-direction.x(), a.x() - clip.left()},
                                        {direction.x(), clip.right() - a.x()},
                                        {-direction.y(), a.y() - clip.top()},
                                        {direction.y(), clip.bottom() - a.y()}}) {
        if (towards == 0 && room < 0)
            return false;
        if (towards < 0)
            enter = std::max(enter, room / towards);
        if (towards > 0)
            leave = std::min(leave, room / towards);
    }
    if (enter > leave)
        return false;
    if (leave < 1)
        b = a + direction * leave;
    if (enter > 0)
        a += direction * enter;
    // With very distant end points, rounding error can leave an end outside the clip.
    const QRectF around = clip.adjusted(-2, -2, 2, 2);
    return around.contains(a) && around.contains(b);
}

void drawCurve(QPainter& painter, const QPolygonF& points, const QPen& pen, const QRectF& clip) {
    painter.setBrush(Qt::NoBrush);
    const auto isInside = [left = clip.left(), right = clip.right(), top = clip.top(),
                           bottom = clip.bottom()](QPointF point) {
        return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
    };
    if (std::ranges::all_of(points, isInside))
        return strokePiece(painter, points, pen);
    QPolygonF piece;
    piece.reserve(points.size());
    for (qsizetype i = 1; i < points.size(); ++i) {
        QPointF a = points[i - 1];
        QPointF b = points[i];
        const bool visible = clipSegment(a, b, clip);
        if (!visible || (!piece.isEmpty() && piece.last() != a)) {
            strokePiece(painter, piece, pen);
            piece.clear();
        }
        if (visible && piece.isEmpty())
            piece << a;
        if (visible)
            piece << b;
    }
    strokePiece(painter, piece, pen);
}

void fillClipped(QPainter& painter, const QPolygonF& polygon, const QBrush& brush, const QRectF& clip) {
    // A non-finite point would pass the clipping below, and keep the rasteriser busy for seconds.
    if (!std::ranges::all_of(polygon, [](QPointF point) { return std::isfinite(point.x() + point.y()); }))
        return;
    // Sutherland-Hodgman clipping, against one side at a time.
    QPolygonF inside = polygon;
    const bool whole = clip.contains(polygon.boundingRect());
    for (const auto& [normal, limit] : {std::pair{QPointF(1, 0), clip.right()},
                                        {{-1, 0}, -clip.left()},
                                        {{0, 1}, clip.bottom()},
                                        {{0, -1}, -clip.top()}}) {
        if (whole)
            break;
        const QPolygonF before = std::exchange(inside, {});
        for (qsizetype i = 0; i < before.size(); ++i) {
            const QPointF a = before[i];
            const QPointF b = before[(i + 1) % before.size()];
            const double outA = QPointF::dotProduct(a, normal) - limit;
            const double outB = QPointF::dotProduct(b, normal) - limit;
            if (outA <= 0)
                inside << a;
            if ((outA <= 0) != (outB <= 0))
                inside << a + (b - a) * (outA / (outA - outB));
        }
    }
    if (inside.size() < 3 || !clip.adjusted(-2, -2, 2, 2).contains(inside.boundingRect()))
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(inside, Qt::WindingFill);
}

void drawArrow(QPainter& painter, QPointF from, QPointF to, const QPen& pen, const QRectF& clip) {
    const double size = norm(to - from);
    if (!(size >= 2))
        return;
    const QPointF along = (to - from) / size;
    const double head = std::min(size, 3.2 * pen.widthF() + 5);
    const QPointF side = QPointF(-along.y(), along.x()) * (0.38 * head);
    drawCurve(painter, {from, to - along * (0.75 * head)}, pen, clip);
    fillClipped(painter, {to, to - along * head + side, to - along * (0.8 * head), to - along * head - side},
                pen.color(), clip);
}

void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour, const Look& look, bool hollow) {
    const QColor rim = hollow ? colour : look.theme->paper;
    const QColor middle = hollow ? look.theme->paper : colour;
    if (colour.alpha() == 255 && painter.opacity() == 1 && radius > look.px(2) &&
        fillDiscOnImage(painter, centre, radius + look.px(0.6), rim) &&
        fillDiscOnImage(painter, centre, radius - look.px(0.6), middle))
        return;
    painter.setPen(QPen(rim, look.px(1.2)));
    painter.setBrush(middle);
    painter.drawEllipse(centre, radius, radius);
}

void drawDots(QPainter& painter, const QPolygonF& centres, double radius, const QColor& colour, const Look& look,
              bool hollow, const QRectF& clip) {
    // Where dots touch, each one's rim would cover part of its neighbour.
    qsizetype touching = 0;
    for (qsizetype i = 1; i < centres.size(); ++i)
        touching += norm(centres[i] - centres[i - 1]) < 1.7 * radius ? 1 : 0;
    const bool crowded = !hollow && (centres.size() > 80 || (touching > 10 && 3 * touching > centres.size()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QPointF& centre : centres) {
        if (!std::isfinite(centre.x() + centre.y()) || !clip.contains(centre))
            continue;
        if (!crowded)
            drawDot(painter, centre, radius, colour, look, hollow);
        else if (!fillDiscOnImage(painter, centre, radius / 2, colour))
            painter.drawEllipse(centre, radius / 2, radius / 2);
    }
}

void drawMarkers(QPainter& painter, const QPolygonF& centres, MarkerShape marker, Hue hue, const Look& look,
                 const QRectF& clip) {
    static const std::map<MarkerShape, QPolygonF> outlines{
        {MarkerShape::Square, {{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}}},
        {MarkerShape::Triangle, {{0, -1.25}, {1.15, 0.8}, {-1.15, 0.8}}},
        {MarkerShape::Diamond, {{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}}}};
    const double size = look.px(3.8);
    painter.setPen(marker == MarkerShape::Cross ? look.pen(hue) : QPen(Qt::NoPen));
    painter.setBrush(look.theme->colour(hue));
    for (const QPointF& centre : centres) {
        if (marker == MarkerShape::None || !std::isfinite(centre.x() + centre.y()) || !clip.contains(centre))
            continue;
        if (marker == MarkerShape::Circle)
            painter.drawEllipse(centre, size, size);
        else if (marker == MarkerShape::Cross)
            painter.drawLines(QList{QLineF(-size, -size, size, size).translated(centre),
                                    QLineF(-size, size, size, -size).translated(centre)});
        else
            painter.drawPolygon(QTransform(size, 0, 0, size, centre.x(), centre.y()).map(outlines.at(marker)));
    }
}

void drawGrip(QPainter& painter, QPointF centre, const QList<QPointF>& directions, Hue hue, const Look& look,
              bool active) {
    const double reach = look.px(active ? 19 : 16);
    painter.setPen(QPen(look.theme->paper, look.px(1), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(look.theme->colour(hue));
    for (const QPointF& direction : directions)
        for (const QPointF& along : {direction * reach, direction * -reach}) {
            const QPointF across = QPointF(-along.y(), along.x()) * 0.3;
            painter.drawPolygon(
                QPolygonF{centre + along, centre + along * 0.62 + across, centre + along * 0.62 - across});
        }
}

void drawHalo(QPainter& painter, QPointF centre, Hue hue, const Look& look, bool active) {
    const double radius = look.px(active ? 12 : 9);
    painter.setPen(QPen(faded(look.theme->colour(hue), active ? 1 : 0.7), look.px(active ? 2.2 : 1.3)));
    painter.setBrush(faded(look.theme->colour(hue), active ? 0.28 : 0.14));
    painter.drawEllipse(centre, radius, radius);
}

std::vector<double> ticksIn(Interval range, double step) {
    std::vector<double> ticks;
    const double first = std::ceil(range.low / step - 1e-9);
    for (int i = 0; std::abs(first) < 1e14 && i < 200 && (first + i) * step <= range.high + 1e-9 * step; ++i)
        ticks.push_back((first + i) * step);
    return ticks;
}

double stepForTwoTicks(Interval range, double step) {
    for (int tries = 0; tries < 8 && ticksIn(range, step).size() < 2; ++tries)
        step = niceCeiling(0.35 * step);
    return step;
}

QString tickText(double value, double step, const Format& format) {
    // A typed step such as 0.125 needs all of its figures. One that was converted from other units has too many.
    int figures = 1;
    while (figures < 6 && std::abs(roundedToFigures(step, figures) - step) > 1e-9 * step)
        ++figures;
    const int needed =
        value == 0 ? 1 : static_cast<int>(std::log10(std::abs(value) / step)) + 2 + (figures < 6 ? figures : 1);
    return format.trimmed(value, std::clamp(needed, 1, 15));
}

} // namespace arcwise
