#include "render/stroker.h"

#include "render/drawing.h"
#include "render/pixels.h"

#include <Eigen/Core>
#include <QCache>
#include <QtMath>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace arcwise {
namespace {

/// The pixels of a 4K screen. This limits the size of the coverage buffer, which is kept between lines.
constexpr qint64 kMostStrokedPixels = 3840LL * 2160;

/// Reused for every line. All painting happens on one thread.
std::vector<uchar>& coverageBuffer() {
    static std::vector<uchar> alphas;
    return alphas;
}

struct Span {
    int y;
    int first;
    int last;
};

constexpr int kLanes = 4;

/// One straight piece of a line, from the origin.
class Segment {
public:
    /// The line continues for `before` and `after` pixels past the ends, and is cut off square there.
    Segment(QPointF direction, double length, double reach, double before, double after)
        : m_x(static_cast<float>(direction.x())), m_y(static_cast<float>(direction.y())),
          m_length(static_cast<float>(length)), m_reach(static_cast<float>(reach)),
          m_before(static_cast<float>(before + 0.5)), m_end(static_cast<float>(length + after + 0.5)) {}

    /// Raises the coverage of up to four pixels in a row, all at once. The first is at (x, y).
    Q_ALWAYS_INLINE void cover(uchar* alphas, float x, float y, int count) const {
        using Four = Eigen::Array4f;
        const Four lanes(0, 1, 2, 3);
        const Four along = (lanes + x) * m_x + y * m_y;
        const Four aside = (lanes + x) * m_y - y * m_x;
        const Four past = (-along).max(along - m_length).max(0);
        const Four inside = (m_reach - (past.square() + aside.square()).sqrt()).min(1);
        const Four uncut = (along + m_before).min(m_end - along).min(static_cast<float>(count) - lanes).max(0).min(1);
        const Eigen::Array4i alpha = (inside * uncut * static_cast<float>(kFullAlpha)).cast<int>();
#ifdef __SSE2__
        // Compilers do not turn the loop below into these instructions.
        const __m128i words =
            _mm_packs_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(alpha.data())), __m128i{});
        _mm_storeu_si32(alphas, _mm_max_epu8(_mm_packus_epi16(words, words), _mm_loadu_si32(alphas)));
#else
        for (int i = 0; i < kLanes; ++i)
            alphas[i] = static_cast<uchar>(std::max<int>(alphas[i], alpha[i]));
#endif
    }

private:
    float m_x;
    float m_y;
    float m_length;
    float m_reach;
    float m_before;
    float m_end;
};

/// How much of each pixel one line covers. Where the line crosses itself the maximum is taken, so that a translucent
/// line has an even tint.
class Coverage {
public:
    Coverage(const QRect& area, double width) : m_area(area), m_halfWidth(width / 2) {
        m_alphas.resize(std::max(m_alphas.size(), static_cast<size_t>(area.width()) * area.height() + kLanes));
    }

    void add(const QPolygonF& line, Qt::PenCapStyle cap) {
        double left = 0;
        for (qsizetype i = 1; i < line.size(); ++i)
            left += norm(line[i] - line[i - 1]);
        const double beyond = cap == Qt::RoundCap ? m_halfWidth + 1 : 0;
        double travelled = 0;
        for (qsizetype i = 1; i < line.size(); ++i) {
            const double length = norm(line[i] - line[i - 1]);
            const QPointF overhang = unitOf(line[i] - line[i - 1]) * (cap == Qt::SquareCap ? m_halfWidth : 0);
            left -= length;
            addSegment(i == 1 ? line[0] - overhang : line[i - 1], i + 1 == line.size() ? line[i] + overhang : line[i],
                       travelled + beyond, left + beyond);
            travelled += length;
        }
    }

    /// Also resets the buffer to zero for the next line.
    void paint(QImage& image, QRgb premultiplied) {
        const PixelInk ink(premultiplied);
        uchar* bits = image.bits();
        const qsizetype stride = image.bytesPerLine();
        for (const auto& [y, first, last] : m_spans) {
            auto* pixels = reinterpret_cast<QRgb*>(bits + y * stride);
            uchar* alphas = alphasAt(first, y);
            for (int x = first; x <= last; ++x)
                ink.blend(pixels[x], std::exchange(alphas[x - first], uchar{0}));
        }
        m_spans.clear();
    }

    /// Like `paint`, but returns the pixels instead of painting them.
    Stamp takeStamp() {
        Stamp stamp;
        for (const auto& [y, first, last] : m_spans)
            for (int x = first; x <= last; ++x)
                if (const uchar alpha = std::exchange(*alphasAt(x, y), uchar{0}); alpha > 0)
                    stamp.pixels.push_back({static_cast<quint16>(x), static_cast<quint16>(y), alpha});
        m_spans.clear();
        return stamp;
    }

private:
    uchar* alphasAt(int x, int y) const {
        return &m_alphas[static_cast<size_t>(y - m_area.top()) * m_area.width() + x - m_area.left()];
    }

    void addSegment(QPointF from, QPointF to, double before, double after) {
        const double reach = m_halfWidth + 0.5;
        const QPointF direction = unitOf(to - from);
        const double length = norm(to - from);
        // Shift the coordinates so that pixel centres are at whole numbers.
        const QPointF start = from - QPointF(0.5, 0.5);
        const QRectF box = QRectF(start, start + (to - from)).normalized().adjusted(-reach, -reach, reach, reach);
        const bool horizontal = std::abs(direction.y()) < 1e-6;
        const double inverseSlope = horizontal ? 0 : direction.x() / direction.y();
        const double halfSpan = horizontal ? kInfinity : reach / std::abs(direction.y());
        const double left = std::max<double>(box.left(), m_area.left());
        const double right = std::min<double>(box.right(), m_area.right());
        const Segment shape(direction, length, reach, before, after);
        const int bottom = std::min(m_area.bottom(), qFloor(box.bottom()));
        for (int y = std::max(m_area.top(), qCeil(box.top())); y <= bottom; ++y) {
            const double down = y - start.y();
            const double middle = start.x() + down * inverseSlope;
            const double low = std::max(left, middle - halfSpan);
            const double high = std::min(right, middle + halfSpan);
            if (low > high)
                continue;
            // Neither is negative, so a cast rounds down, and far more quickly than std::floor.
            const int first = static_cast<int>(low + 0.999);
            const int last = static_cast<int>(high);
            if (first > last)
                continue;
            m_spans.push_back({y, first, last});
            for (int x = first; x <= last; x += kLanes)
                shape.cover(alphasAt(x, y), static_cast<float>(x - start.x()), static_cast<float>(down), last - x + 1);
        }
    }

    QRect m_area;
    double m_halfWidth;
    std::vector<uchar>& m_alphas = coverageBuffer();
    std::vector<Span> m_spans;
};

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

    Coverage coverage() const {
        Coverage coverage(area, width);
        if (!dashes.isEmpty())
            forEachDash(pixels, dashes, width, [&](const QPolygonF& dash) { coverage.add(dash, cap); });
        else
            coverage.add(pixels, pixels.size() > 2 && pixels.isClosed() ? Qt::RoundCap : cap);
        return coverage;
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
    auto* made = new std::optional(stroke.coverage().takeStamp());
    return recent.insert(stroke, made, std::max(kLeastCost, (*made)->bytes())) ? &**made : nullptr;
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
    if (const Stamp* stamp = pixels.size() > 2 || !stroke.dashes.isEmpty() ? stampFor(stroke) : nullptr)
        stamp->paintUnclipped(*target->image, target->ink(pen.color()));
    else
        stroke.coverage().paint(*target->image, target->ink(pen.color()));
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
