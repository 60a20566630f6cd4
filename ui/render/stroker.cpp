#include "render/stroker.h"

#include "render/drawing.h"

#include <QCache>
#include <QPaintEngine>
#include <QtMath>

namespace arcwise {
namespace {

/// Bounds the memory that is kept between lines. It is a 4K screen.
constexpr qint64 kMostStrokedPixels = 3840LL * 2160;

/// Shares of a pixel are bytes, and this rounds down to the greatest.
constexpr double kWholeShare = 255.5;

/// Mixes all four bytes of a pixel at once, each in its own quarter of 64 bits.
Q_ALWAYS_INLINE void overlay(QRgb& pixel, QRgb premultiplied, uint share) {
    constexpr quint64 kBytes = 0x00ff00ff00ff00ffULL;
    const auto spread = [](quint64 colour) { return (colour | colour << 24) & kBytes; };
    const uint hidden = (qAlpha(premultiplied) * share + 127) / 255;
    const quint64 sums = spread(premultiplied) * share + spread(pixel) * (255 - hidden) + 0x0080008000800080ULL;
    // Divides by 255.
    const quint64 mixed = (sums + (sums >> 8 & kBytes)) >> 8 & kBytes;
    pixel = static_cast<QRgb>(mixed | mixed >> 24);
}

/// Pictures are painted on one thread only.
std::vector<uchar>& keptShares() {
    static std::vector<uchar> shares;
    return shares;
}

struct Span {
    int y;
    int first;
    int last;
};

/// The pixels of a line, and only those, for painting it again. One by one, since a thin line's spans are so short that
/// finding their ends costs more than filling them.
struct Stamp {
    /// QPainter draws on no image too large for these.
    struct Dab {
        quint16 x;
        quint16 y;
        uchar share;
    };
    std::vector<Dab> dabs;

    qsizetype bytes() const { return std::ssize(dabs) * qsizetype{sizeof(Dab)}; }

    void paint(QImage& image, QRgb premultiplied) const {
        uchar* bits = image.bits();
        const qsizetype stride = image.bytesPerLine();
        for (const auto& [x, y, share] : dabs)
            overlay(reinterpret_cast<QRgb*>(bits + y * stride)[x], premultiplied, share);
    }
};

/// How much of each pixel one line covers. Where it crosses itself the greater share counts, so a tint stays even.
class Coverage {
public:
    Coverage(const QRect& area, double width) : m_area(area), m_half(width / 2) {
        m_shares.resize(std::max(m_shares.size(), static_cast<size_t>(area.width()) * area.height()));
    }

    void add(const QPolygonF& line, Qt::PenCapStyle cap) {
        double left = 0;
        for (qsizetype i = 1; i < line.size(); ++i)
            left += norm(line[i] - line[i - 1]);
        const double beyond = cap == Qt::RoundCap ? m_half + 1 : 0;
        double gone = 0;
        for (qsizetype i = 1; i < line.size(); ++i) {
            const double length = norm(line[i] - line[i - 1]);
            const QPointF overhang = unitOf(line[i] - line[i - 1]) * (cap == Qt::SquareCap ? m_half : 0);
            left -= length;
            addSegment(i == 1 ? line[0] - overhang : line[i - 1], i + 1 == line.size() ? line[i] + overhang : line[i],
                       gone + beyond, left + beyond);
            gone += length;
        }
    }

    /// Leaves every share at zero, as the next line expects.
    void paint(QImage& image, QRgb premultiplied) {
        uchar* bits = image.bits();
        const qsizetype stride = image.bytesPerLine();
        for (const auto& [y, first, last] : m_spans) {
            auto* pixels = reinterpret_cast<QRgb*>(bits + y * stride);
            uchar* shares = sharesAt(first, y);
            for (int x = first; x <= last; ++x)
                overlay(pixels[x], premultiplied, std::exchange(shares[x - first], uchar{0}));
        }
        m_spans.clear();
    }

    /// In place of `paint`.
    Stamp lift() {
        Stamp stamp;
        for (const auto& [y, first, last] : m_spans)
            for (int x = first; x <= last; ++x)
                if (const uchar share = std::exchange(*sharesAt(x, y), uchar{0}); share > 0)
                    stamp.dabs.push_back({static_cast<quint16>(x), static_cast<quint16>(y), share});
        m_spans.clear();
        return stamp;
    }

private:
    uchar* sharesAt(int x, int y) const {
        return &m_shares[static_cast<size_t>(y - m_area.top()) * m_area.width() + x - m_area.left()];
    }

    /// The ink goes on for `before` and `after` past the segment's ends, and is cut off square there.
    void addSegment(QPointF from, QPointF to, double before, double after) {
        const double reach = m_half + 0.5;
        const QPointF way = unitOf(to - from);
        const double length = norm(to - from);
        // From here on a pixel's centre is at whole numbers.
        const QPointF start = from - QPointF(0.5, 0.5);
        const QRectF box = QRectF(start, start + (to - from)).normalized().adjusted(-reach, -reach, reach, reach);
        const bool level = std::abs(way.y()) < 1e-6;
        const double lean = level ? 0 : way.x() / way.y();
        const double halfSpan = level ? kInfinity : reach / std::abs(way.y());
        const double left = std::max<double>(box.left(), m_area.left());
        const double right = std::min<double>(box.right(), m_area.right());
        const int bottom = std::min(m_area.bottom(), qFloor(box.bottom()));
        for (int y = std::max(m_area.top(), qCeil(box.top())); y <= bottom; ++y) {
            const double down = y - start.y();
            const double middle = start.x() + down * lean;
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
            uchar* shares = sharesAt(first, y);
            double along = (first - start.x()) * way.x() + down * way.y();
            double aside = (first - start.x()) * way.y() - down * way.x();
            for (int i = 0; i <= last - first; ++i, along += way.x(), aside += way.y()) {
                double share = std::min(1.0, reach - std::abs(aside));
                if (along < 0.5 || along > length - 0.5) {
                    const double past = std::max({0.0, -along, along - length});
                    share = std::min(1.0, reach - std::sqrt(past * past + aside * aside)) *
                            std::clamp(std::min(along + before, length + after - along) + 0.5, 0.0, 1.0);
                }
                shares[i] = static_cast<uchar>(std::max<int>(shares[i], static_cast<int>(share * kWholeShare)));
            }
        }
    }

    QRect m_area;
    double m_half;
    std::vector<uchar>& m_shares = keptShares();
    std::vector<Span> m_spans;
};

/// Calls `use` with each dash. The pattern's lengths are in widths of the line.
void forEachDash(const QPolygonF& line, const QList<qreal>& pattern, double width,
                 const std::function<void(const QPolygonF&)>& use) {
    qsizetype part = 0;
    double left = pattern[0] * width;
    QPolygonF dash{line[0]};
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF way = unitOf(line[i] - line[i - 1]);
        double ahead = norm(line[i] - line[i - 1]);
        while (ahead > left) {
            ahead -= left;
            const QPointF end = line[i] - way * ahead;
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

/// All that decides which pixels a line covers.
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

/// Null for a line that is new. One that comes again, as a pinned run does at each step of a slider, is worth keeping.
const Stamp* stampFor(const Stroke& stroke) {
    // Room for about 400 lines: ten pins, on the stage and in every chart.
    constexpr qsizetype kLeastCost = 32'000;
    static QCache<Stroke, std::optional<Stamp>> recent(400 * kLeastCost);
    const std::optional<Stamp>* known = recent.object(stroke);
    if (!known) {
        recent.insert(stroke, new std::optional<Stamp>, kLeastCost);
        return nullptr;
    }
    if (*known)
        return &**known;
    auto* made = new std::optional(stroke.coverage().lift());
    return recent.insert(stroke, made, std::max(kLeastCost, (*made)->bytes())) ? &**made : nullptr;
}

bool isPlain(const QPen& pen) {
    return pen.style() != Qt::NoPen && pen.brush().style() == Qt::SolidPattern && !pen.isCosmetic() &&
           pen.dashOffset() == 0 && (pen.joinStyle() == Qt::BevelJoin || pen.joinStyle() == Qt::RoundJoin);
}

/// The pixels under a painter, on an image or behind a widget.
struct Pixels {
    QImage* image;
    /// Those that may be changed.
    QRect area;
    QTransform toDevice;
    double opacity;

    QRgb ink(const QColor& colour) const { return qPremultiply(faded(colour, colour.alphaF() * opacity).rgba()); }
};

/// None unless the painter only moves, scales evenly and clips to one rectangle.
std::optional<Pixels> plainPixelsUnder(const QPainter& painter) {
    const QPaintEngine& engine = *painter.paintEngine();
    const QTransform& toDevice = painter.deviceTransform();
    if (engine.type() != QPaintEngine::Raster || engine.paintDevice()->devType() != QInternal::Image ||
        !painter.testRenderHint(QPainter::Antialiasing) ||
        painter.compositionMode() != QPainter::CompositionMode_SourceOver || toDevice.type() > QTransform::TxScale ||
        toDevice.m11() != toDevice.m22() || engine.systemClip().rectCount() > 1 ||
        (painter.hasClipping() && painter.clipRegion().rectCount() != 1))
        return {};
    auto* image = static_cast<QImage*>(engine.paintDevice());
    if (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied)
        return {};
    QRect area = image->rect();
    if (!engine.systemClip().isEmpty())
        area &= engine.systemClip().boundingRect();
    if (painter.hasClipping())
        area &= toDevice.mapRect(painter.clipBoundingRect()).toRect();
    return Pixels{image, area, toDevice, painter.opacity()};
}

} // namespace

bool strokeOnImage(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    const std::optional<Pixels> under = plainPixelsUnder(painter);
    const double width = under ? pen.widthF() * under->toDevice.m11() : 0;
    // QPainter has a quick way of its own with a line of one pixel.
    if (!under || !isPlain(pen) || line.size() < 2 || width <= 1)
        return false;
    const QPolygonF pixels = under->toDevice.map(line);
    const double margin = width + 1;
    const QRect area = pixels.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect() & under->area;
    if (qint64{area.width()} * area.height() > kMostStrokedPixels)
        return false;
    if (area.isEmpty())
        return true;
    const Stroke stroke{pixels, area, width, pen.capStyle(),
                        pen.style() == Qt::SolidLine ? QList<qreal>{} : pen.dashPattern()};
    // A dot or an arrow is quicker to shade than to look up.
    if (const Stamp* stamp = pixels.size() > 2 || !stroke.dashes.isEmpty() ? stampFor(stroke) : nullptr)
        stamp->paint(*under->image, under->ink(pen.color()));
    else
        stroke.coverage().paint(*under->image, under->ink(pen.color()));
    return true;
}

void fillPaper(QPainter& painter, const QRect& rect, const QColor& colour) {
    const std::optional<Pixels> under = plainPixelsUnder(painter);
    if (!under || qAlpha(under->ink(colour)) != 255)
        return painter.fillRect(rect, colour);
    QImage& image = *under->image;
    if (const QRect part = under->toDevice.mapRect(QRectF(rect)).toAlignedRect() & under->area; !part.isEmpty())
        QImage(image.scanLine(part.top()) + part.left() * sizeof(QRgb), part.width(), part.height(),
               image.bytesPerLine(), image.format())
            .fill(colour);
}

void fillRule(QPainter& painter, const QRectF& rect, const QColor& colour) {
    const std::optional<Pixels> under = plainPixelsUnder(painter);
    if (!under)
        return painter.fillRect(rect, colour);
    const QRectF exact = under->toDevice.mapRect(rect) & under->area;
    const QRect touched = exact.toAlignedRect() & under->area;
    const QRgb whole = under->ink(colour);
    const auto shareOf = [](int pixel, double low, double high) {
        return std::min(pixel + 1.0, high) - std::max<double>(pixel, low);
    };
    uchar* bits = under->image->bits();
    const qsizetype stride = under->image->bytesPerLine();
    for (int y = touched.top(), bottom = touched.bottom(); y <= bottom; ++y) {
        auto* row = reinterpret_cast<QRgb*>(bits + y * stride);
        const double down = kWholeShare * shareOf(y, exact.top(), exact.bottom());
        for (int x = touched.left(), right = touched.right(); x <= right; ++x)
            overlay(row[x], whole, static_cast<uint>(down * shareOf(x, exact.left(), exact.right())));
    }
}

} // namespace arcwise
