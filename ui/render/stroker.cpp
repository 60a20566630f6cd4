#include "render/stroker.h"

#include "render/coverage.h"
#include "render/drawing.h"
#include "render/pixels.h"

#include <QCache>
#include <QtMath>

namespace arcwise {
namespace {

/// The pixels of a 4K screen. This limits the size of the coverage buffer, which is kept between lines.
constexpr qint64 kMostStrokedPixels = 3840LL * 2160;

/// Calls `use` with each dash. The pattern is in units of the line's width.
void forEachDash(const QPolygonF& line, const QList<qreal>& pattern, double width,
                 const std::function<void(const QPolygonF&)>& use) {
    qsizetype part = 0;
    double left = pattern[0] * width;
    QPolygonF dash{line[0]};
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF direction = unitOf(line[i] - line[i - 1]);
        double ahead = norm(line[i] - line[i - 1]);
        while (ahead > left) {
            ahead -= left;
            const QPointF end = line[i] - direction * ahead;
            if (part % 2 == 0)
                use(dash << end);
            dash.clear();
            dash << end;
            part = (part + 1) % pattern.size();
            left = pattern[part] * width;
        }
        left -= ahead;
        dash << line[i];
    }
    if (part % 2 == 0)
        use(dash);
}

/// The inputs that determine which pixels a line covers, used as a cache key.
struct Stroke {
    QPolygonF pixels;
    QRect area;
    double width;
    Qt::PenCapStyle cap;
    /// Empty for a solid line.
    QList<qreal> dashes;

    friend bool operator==(const Stroke&, const Stroke&) = default;
    friend size_t qHash(const Stroke& stroke, size_t seed) {
        return qHashBits(stroke.pixels.constData(), static_cast<size_t>(stroke.pixels.size()) * sizeof(QPointF), seed);
    }

    Stamp rasterised() const {
        Coverage coverage(area, width);
        if (!dashes.isEmpty())
            forEachDash(pixels, dashes, width, [&](const QPolygonF& dash) { coverage.add(dash, cap); });
        else
            coverage.add(pixels, pixels.size() > 2 && pixels.isClosed() ? Qt::RoundCap : cap);
        return coverage.take();
    }
};

/// Null the first time that a line is seen. A line that recurs, as a pinned run does at each slider step, is cached.
const Stamp* stampFor(const Stroke& stroke) {
    // The cache holds about 400 lines: ten pinned runs, on the stage and in every chart.
    constexpr qsizetype kLeastCost = 32'000;
    static QCache<Stroke, std::optional<Stamp>> recent(400 * kLeastCost);
    const std::optional<Stamp>* known = recent.object(stroke);
    if (!known) {
        recent.insert(stroke, new std::optional<Stamp>, kLeastCost);
        return nullptr;
    }
    if (*known)
        return &**known;
    auto* made = new std::optional(stroke.rasterised());
    const qsizetype bytes = std::ssize(**made) * qsizetype{sizeof(PixelQuad)};
    return recent.insert(stroke, made, std::max(kLeastCost, bytes)) ? &**made : nullptr;
}

bool isSimplePen(const QPen& pen) {
    return pen.style() != Qt::NoPen && pen.brush().style() == Qt::SolidPattern && !pen.isCosmetic() &&
           pen.dashOffset() == 0 && (pen.joinStyle() == Qt::BevelJoin || pen.joinStyle() == Qt::RoundJoin);
}

} // namespace

bool strokeOnImage(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    const std::optional<RasterTarget> target = rasterTargetOf(painter);
    const double width = target ? pen.widthF() * target->toDevice.m11() : 0;
    // QPainter has its own fast path for lines one pixel wide, which pays for itself only on a curve.
    if (!target || !isSimplePen(pen) || line.size() < 2 || width < 0.7 || (width <= 1 && line.size() > 2))
        return false;
    const QPolygonF pixels = target->toDevice.map(line);
    const double margin = width + 1;
    const QRect area = pixels.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect() & target->area;
    if (qint64{area.width()} * area.height() > kMostStrokedPixels)
        return false;
    if (area.isEmpty())
        return true;
    const Stroke stroke{pixels, area, width, pen.capStyle(),
                        pen.style() == Qt::SolidLine ? QList<qreal>{} : pen.dashPattern()};
    // A single solid segment, such as an arrow, is faster to rasterise than to look up.
    if (const Stamp* kept = pixels.size() > 2 || !stroke.dashes.isEmpty() ? stampFor(stroke) : nullptr)
        paintStamp(*target, *kept, target->ink(pen.color()));
    else
        paintStamp(*target, stroke.rasterised(), target->ink(pen.color()));
    return true;
}

bool fillDiscOnImage(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    const std::optional<RasterTarget> target = rasterTargetOf(painter);
    if (!target)
        return false;
    // Pixel centres are then at whole numbers.
    const QPointF middle = target->toDevice.map(centre) - QPointF(0.5, 0.5);
    const double reach = radius * target->toDevice.m11() + 0.5;
    const QRect area =
        (QRectF(middle.x() - reach, middle.y() - reach, 2 * reach, 2 * reach) & target->area).toAlignedRect() &
        target->area;
    const PixelInk ink(target->ink(colour));
    uchar* bits = target->image->bits();
    const qsizetype stride = target->image->bytesPerLine();
    for (int y = area.top(), bottom = area.bottom(); y <= bottom; ++y) {
        auto* row = reinterpret_cast<QRgb*>(bits + y * stride);
        for (int x = area.left(), right = area.right(); x <= right; ++x)
            if (const double away = squared(x - middle.x()) + squared(y - middle.y()); away < squared(reach))
                ink.blend(row[x],
                          away <= squared(reach - 1) ? 255 : static_cast<uint>(kFullAlpha * (reach - std::sqrt(away))));
    }
    return true;
}

void fillLargeRect(QPainter& painter, const QRect& rect, const QColor& colour) {
    const std::optional<RasterTarget> target = rasterTargetOf(painter);
    if (!target || qAlpha(target->ink(colour)) != 255)
        return painter.fillRect(rect, colour);
    QImage& image = *target->image;
    if (const QRect part = target->toDevice.mapRect(QRectF(rect)).toAlignedRect() & target->area; !part.isEmpty())
        QImage(image.scanLine(part.top()) + part.left() * sizeof(QRgb), part.width(), part.height(),
               image.bytesPerLine(), image.format())
            .fill(colour);
}

void fillThinRect(QPainter& painter, const QRectF& rect, const QColor& colour) {
    const std::optional<RasterTarget> target = rasterTargetOf(painter);
    if (!target)
        return painter.fillRect(rect, colour);
    const QRectF exact = target->toDevice.mapRect(rect) & target->area;
    const QRect touched = exact.toAlignedRect() & target->area;
    const PixelInk ink(target->ink(colour));
    const auto overlapOf = [](int pixel, double low, double high) {
        return std::min(pixel + 1.0, high) - std::max<double>(pixel, low);
    };
    uchar* bits = target->image->bits();
    const qsizetype stride = target->image->bytesPerLine();
    for (int y = touched.top(), bottom = touched.bottom(); y <= bottom; ++y) {
        auto* row = reinterpret_cast<QRgb*>(bits + y * stride);
        const double down = kFullAlpha * overlapOf(y, exact.top(), exact.bottom());
        for (int x = touched.left(), right = touched.right(); x <= right; ++x)
            ink.blend(row[x], static_cast<uint>(down * overlapOf(x, exact.left(), exact.right())));
    }
}

} // namespace arcwise
