#include "render/pages/brush_picture.h"

#include "base/tr.h"
#include "render/drawing.h"

namespace arcwise {

QTransform canvasTransform(const QRectF& rect) {
    return {rect.width() / kCanvasSize.x, 0, 0, -rect.height() / kCanvasSize.y, rect.left(), rect.bottom()};
}

QPen particlePen(const Particle& particle, const BrushStroke& stroke, const Theme& theme, const QRectF& rect) {
    const bool onDark = theme.paper.lightness() < 128;
    const QColor colour =
        theme.monochrome() ? theme.ink() : QColor::fromHsl(static_cast<int>(particle.hue), 205, onDark ? 165 : 110);
    return {faded(colour, 0.45), stroke.settings[BrushWidth] * rect.width() / 1000, Qt::SolidLine, Qt::FlatCap,
            Qt::BevelJoin};
}

QPolygonF trailPixels(const Points& trail, const QRectF& rect) {
    QPolygonF points;
    points.reserve(std::ssize(trail));
    for (const Vec3& point : trail)
        points << QPointF(point.x, point.y);
    return canvasTransform(rect).map(points);
}

Expected<QByteArray> encodePainting(const Painting& strokes, const FigureOptions& options, const QString& format,
                                    const Progress& progress) {
    bool going = true;
    const Page page = [&](const PlotPainter& painter, QSizeF size) {
        const QRectF rect({}, size);
        painter->fillRect(rect, options.theme->paper);
        for (qsizetype i = 0; i < strokes.size(); ++i)
            for (int j = 0; going && j < std::ssize(strokes[i].sources); ++j) {
                const Particle particle = particleOf(strokes[i], j);
                drawCurve(*painter, trailPixels(trailOf(particle), rect),
                          particlePen(particle, strokes[i], *options.theme, rect), rect);
                if (progress && j % 64 == 0)
                    going = progress(static_cast<double>(i) / static_cast<double>(strokes.size()));
            }
    };
    const Expected<QByteArray> bytes = encodePages({page}, options, format, PageTr::tr("Brushes"));
    if (!going)
        return unmet(PageTr::tr("The export was cancelled."));
    return bytes;
}

} // namespace arcwise
