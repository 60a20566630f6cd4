#include "render/glyphs.h"

#include "render/pixels.h"

#include <QCache>
#include <QCoreApplication>
#include <QRawFont>
#include <QtMath>

namespace arcwise {
namespace {

/// Qt places a glyph to the nearest quarter of a pixel across, and to a whole pixel down.
constexpr int kPlacesPerPixel = 4;
/// In pixels. Larger type, as in a title or an export, would fill the cache and is rarely drawn twice.
constexpr double kLargestKept = 56;

struct GlyphStyle {
    QRawFont font;
    QRgb colour;
    double scale;

    friend bool operator==(const GlyphStyle&, const GlyphStyle&) = default;
    friend size_t qHash(const GlyphStyle& style, size_t seed) { return qHashMulti(seed, style.font, style.colour); }
};

struct GlyphStamp {
    /// The top left of the stamp, from the glyph's origin.
    QPoint corner;
    Stamp stamp;
};

/// By the glyph's index, and its place within a pixel.
using GlyphStamps = QHash<std::pair<quint32, int>, GlyphStamp>;

GlyphStamps& stampsOf(const GlyphStyle& style) {
    static QCache<GlyphStyle, GlyphStamps> styles(64);
    // The fonts must be destroyed before the application's font engines.
    if (styles.isEmpty())
        qAddPostRoutine([] { styles.clear(); });
    if (!styles.contains(style))
        styles.insert(style, new GlyphStamps);
    return *styles.object(style);
}

/// Draws the glyph on the paper that its colour suits, and reads back how much of each pixel it covers.
GlyphStamp stampOf(const GlyphStyle& style, quint32 index, int place) {
    const QRect bounds = QTransform::fromScale(style.scale, style.scale)
                             .mapRect(style.font.boundingRect(index))
                             .toAlignedRect()
                             .adjusted(-2, -2, 3, 2);
    const int ink = qGray(style.colour);
    const int paper = ink < 140 ? 255 : 0;
    QImage image(bounds.size(), QImage::Format_RGB32);
    image.fill(qRgb(paper, paper, paper));
    QGlyphRun glyph;
    glyph.setRawFont(style.font);
    glyph.setGlyphIndexes({index});
    glyph.setPositions({QPointF()});
    QPainter painter(&image);
    painter.translate(QPointF((place + 0.5) / kPlacesPerPixel, 0) - bounds.topLeft());
    painter.scale(style.scale, style.scale);
    painter.setPen(QColor(style.colour));
    painter.drawGlyphRun({}, glyph);
    painter.end();
    Stamp stamp;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const int alpha = 255 * (qGray(image.pixel(x, y)) - paper) / (ink - paper);
            if (alpha <= 0)
                continue;
            if (stamp.empty() || stamp.back().y != y || x >= stamp.back().x + kLanes)
                stamp.push_back({static_cast<quint16>(x), static_cast<quint16>(y), {}});
            stamp.back().alphas[x - stamp.back().x] = static_cast<uchar>(std::min(alpha, 255));
        }
    return {bounds.topLeft(), stamp};
}

} // namespace

void drawGlyphs(QPainter& painter, QPointF origin, const QGlyphRun& run, const QColor& colour) {
    const std::optional<RasterTarget> target = rasterTargetOf(painter);
    const double scale = target ? target->toDevice.m11() : 0;
    if (!(scale > 0) || run.rawFont().pixelSize() * scale > kLargestKept) {
        painter.setPen(colour);
        return painter.drawGlyphRun(origin, run);
    }
    const GlyphStyle style{run.rawFont(), colour.rgb(), scale};
    GlyphStamps& stamps = stampsOf(style);
    const QRgb ink = target->ink(colour);
    const QList<quint32> indexes = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    const QRectF reach =
        QRectF(target->area).adjusted(-3 * kLargestKept, -3 * kLargestKept, 3 * kLargestKept, 3 * kLargestKept);
    for (qsizetype i = 0; i < indexes.size(); ++i) {
        const QPointF at = target->toDevice.map(origin + positions[i]);
        if (!std::isfinite(at.x() + at.y()) || !reach.contains(at))
            continue;
        const QPoint pixel(qFloor(at.x()), qRound(at.y()));
        const std::pair key(indexes[i], static_cast<int>((at.x() - pixel.x()) * kPlacesPerPixel));
        auto known = stamps.constFind(key);
        if (known == stamps.cend())
            known = stamps.insert(key, stampOf(style, key.first, key.second));
        paintStamp(*target, known->stamp, ink, pixel + known->corner);
    }
}

} // namespace arcwise
