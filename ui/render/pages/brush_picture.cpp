#include "render/pages/brush_picture.h"

#include "base/suggestions.h"
#include "base/tr.h"
#include "render/drawing.h"

namespace arcwise {

QTransform canvasTransform(const QRectF& rect) {
    return {rect.width() / kCanvasSize.x, 0, 0, -rect.height() / kCanvasSize.y, rect.left(), rect.bottom()};
}

QPen particlePen(const Particle& particle, const BrushStroke& stroke, const Theme& theme, const QRectF& rect) {
    const QColor colour = theme.monochrome()
                              ? theme.ink()
                              : QColor::fromHsl(static_cast<int>(particle.hue), 205, theme.isDark() ? 165 : 110);
    return {faded(colour, 0.45), stroke.settings[BrushWidth] * rect.width() / 1000, Qt::SolidLine, Qt::FlatCap,
            Qt::BevelJoin};
}

QPolygonF trailPixels(const Points& trail, const QRectF& rect) {
    return canvasTransform(rect).map(polygonOf(trail, [](Vec3 point) { return QPointF(point.x, point.y); }));
}

Expected<QByteArray> encodePainting(const Painting& strokes, const FigureOptions& options, const QString& format,
                                    const Progress& progress) {
    if (const Failure failure = checkFigure(options, format))
        return *failure;
    if (isOfKind(format, ExportFormat::Kind::Animation))
        return unknownName(PageTr::tr("file extension"), format, exportExtensions(false));
    bool running = true;
    const Page page = [&](const PlotPainter& painter, QSizeF size) {
        const QRectF rect({}, size);
        painter->fillRect(rect, options.theme->paper);
        for (qsizetype i = 0; i < strokes.size(); ++i)
            for (int j = 0; running && j < std::ssize(strokes[i].sources); ++j) {
                const Particle particle = particleOf(strokes[i], j);
                drawCurve(*painter, trailPixels(trailOf(particle), rect),
                          particlePen(particle, strokes[i], *options.theme, rect), rect);
                if (progress && j % 64 == 0)
                    running = progress(static_cast<double>(i) / static_cast<double>(strokes.size()));
            }
    };
    const Expected<QByteArray> bytes = exportFormat(format)->encode({{page}, options, PageTr::tr("Brushes")});
    if (!running)
        return unmet(PageTr::tr("The export was cancelled."));
    return bytes;
}

} // namespace arcwise
