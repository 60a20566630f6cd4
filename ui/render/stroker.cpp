#include "render/stroker.h"

#include "render/drawing.h"

#include <QtMath>

namespace arcwise {
namespace {

/// Bounds the memory that is kept between lines. It is a 4K screen.
constexpr qint64 kMostStrokedPixels = 3840LL * 2160;

/// Each byte of a colour, times share / 255.
QRgb dimmed(QRgb colour, uint share) {
    const auto pair = [share](uint bytes) {
        const uint product = (bytes & 0xff00ffU) * share + 0x800080U;
        return ((product + ((product >> 8) & 0xff00ffU)) >> 8) & 0xff00ffU;
    };
    return pair(colour) | pair(colour >> 8) << 8;
}

/// Pictures are painted on one thread only.
std::vector<uchar>& keptShares() {
    static std::vector<uchar> shares;
    return shares;
}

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
                if (const uint share = std::exchange(shares[x - first], uchar{0})) {
                    const QRgb ink = dimmed(premultiplied, share);
                    pixels[x] = ink + dimmed(pixels[x], 255 - qAlpha(ink));
                }
        }
        m_spans.clear();
    }

private:
    struct Span {
        int y;
        int first;
        int last;
    };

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
            if (low > high || qCeil(low) > high)
                continue;
            const auto [row, first, last] = m_spans.emplace_back(Span{y, qCeil(low), qFloor(high)});
            uchar* shares = sharesAt(first, row);
            double along = (first - start.x()) * way.x() + down * way.y();
            double aside = (first - start.x()) * way.y() - down * way.x();
            for (int i = 0; i <= last - first; ++i, along += way.x(), aside += way.y()) {
                double share = std::min(1.0, reach - std::abs(aside));
                if (along < 0.5 || along > length - 0.5) {
                    const double past = std::max({0.0, -along, along - length});
                    share = std::min(1.0, reach - std::sqrt(past * past + aside * aside)) *
                            std::clamp(std::min(along + before, length + after - along) + 0.5, 0.0, 1.0);
                }
                shares[i] = static_cast<uchar>(std::max<int>(shares[i], static_cast<int>(share * 255 + 0.5)));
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

bool isPlain(const QPen& pen) {
    return pen.style() != Qt::NoPen && pen.brush().style() == Qt::SolidPattern && !pen.isCosmetic() &&
           pen.dashOffset() == 0 && (pen.joinStyle() == Qt::BevelJoin || pen.joinStyle() == Qt::RoundJoin);
}

QImage* plainlyPaintedImage(const QPainter& painter) {
    if (painter.device()->devType() != QInternal::Image || !painter.testRenderHint(QPainter::Antialiasing) ||
        painter.compositionMode() != QPainter::CompositionMode_SourceOver ||
        (painter.hasClipping() && painter.clipRegion().rectCount() != 1))
        return nullptr;
    auto* image = static_cast<QImage*>(painter.device());
    return image->format() == QImage::Format_RGB32 || image->format() == QImage::Format_ARGB32_Premultiplied ? image
                                                                                                             : nullptr;
}

} // namespace

bool strokeOnImage(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    QImage* image = plainlyPaintedImage(painter);
    const QTransform& toDevice = painter.deviceTransform();
    const double width = pen.widthF() * toDevice.m11();
    // QPainter has a quick way of its own with a line of one pixel.
    if (!image || !isPlain(pen) || line.size() < 2 || width <= 1 || toDevice.type() > QTransform::TxScale ||
        toDevice.m11() != toDevice.m22())
        return false;
    const QPolygonF pixels = toDevice.map(line);
    const double margin = width + 1;
    QRect area = pixels.boundingRect().adjusted(-margin, -margin, margin, margin).toAlignedRect() & image->rect();
    if (painter.hasClipping())
        area &= toDevice.mapRect(painter.clipBoundingRect()).toRect();
    if (qint64{area.width()} * area.height() > kMostStrokedPixels)
        return false;
    if (area.isEmpty())
        return true;
    Coverage coverage(area, width);
    if (pen.style() != Qt::SolidLine)
        forEachDash(pixels, pen.dashPattern(), width,
                    [&](const QPolygonF& dash) { coverage.add(dash, pen.capStyle()); });
    else
        coverage.add(pixels, pixels.size() > 2 && pixels.isClosed() ? Qt::RoundCap : pen.capStyle());
    coverage.paint(*image, qPremultiply(faded(pen.color(), pen.color().alphaF() * painter.opacity()).rgba()));
    return true;
}

} // namespace arcwise
