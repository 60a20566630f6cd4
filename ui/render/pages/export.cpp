#include "render/pages/export.h"

#include "base/suggestions.h"
#include "base/tr.h"
#include "platform/optional_parts.h"
#include "render/pages/png.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace arcwise {
namespace {

Page figurePage(const Exhibit& exhibit, const FigureOptions& options) {
    return [&](const PlotPainter& painter, QSizeF size) { paintFigure(painter, size, exhibit, options); };
}

Expected<QImage> renderPage(const Page& page, const FigureOptions& options) {
    QImage image(options.size, QImage::Format_RGB32);
    if (image.isNull())
        return unmet(PageTr::tr("There is not enough memory for an image of this size."));
    page(PlotPainter(image), options.size);
    image.setDotsPerMeterX(qRound(options.dpi / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

Expected<QByteArray> encodeImage(const Page& page, const FigureOptions& options, const QString& format) {
    const Expected<QImage> image = renderPage(page, options);
    if (!image)
        return image.problem();
    if (const QByteArray png = format == "png" ? encodePng(*image) : QByteArray(); !png.isEmpty())
        return png;
    QBuffer buffer;
    QImageWriter writer(&buffer, format.toLatin1());
    writer.setQuality(94);
    if (!writer.write(*image))
        return unmet(writer.errorString());
    return buffer.data();
}

QByteArray encodeSvg(const Page& page, const FigureOptions& options) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(options.size);
    svg.setViewBox(QRect({}, options.size));
    svg.setResolution(options.dpi);
    // Qt 6.4 does not escape these two, so no user's text goes into them.
    svg.setTitle("Arcwise");
    svg.setDescription("Arcwise " ARCWISE_VERSION);
    page(PlotPainter(svg), options.size);
    // Where Inter is missing, a viewer would otherwise fall back on a serif.
    return QByteArray(buffer.data()).replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"");
}

QByteArray encodePdf(const std::vector<Page>& pages, const FigureOptions& options, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Arcwise");
    pdf.setTitle(title);
    pdf.setResolution(options.dpi);
    pdf.setPageLayout({QPageSize(QSizeF(options.size) / options.dpi, QPageSize::Inch, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    {
        const PlotPainter painter(pdf);
        for (const Page& page : pages) {
            if (&page != &pages.front())
                pdf.newPage();
            page(painter, QSizeF(pdf.width(), pdf.height()));
        }
    }
    return buffer.data();
}

} // namespace

QStringList figureFormats() {
    return QStringList{"png", "jpg", "jpeg", "svg", "pdf"} + (hasGif() ? QStringList{"gif"} : QStringList{}) +
           (hasVideo() ? QStringList{"mp4"} : QStringList{});
}

QSize defaultSize(FigureView view, const QString& format) {
    return format == "gif" ? QSize(960, 600) : format == "mp4" ? QSize(1280, 720) : defaultSize(view);
}

Failure checkFigure(const FigureOptions& options, const QString& format) {
    const QStringList formats = figureFormats();
    if (!formats.contains(format))
        return unknownName(PageTr::tr("file extension"), format, formats);
    const int most = isAnimation(format) ? 4096 : kMostPixels;
    const auto [shorter, longer] = std::minmax({options.size.width(), options.size.height()});
    if (shorter < 16 || longer > most)
        return invalid(PageTr::tr("size: each side must be from 16 to %1 pixels.").arg(most));
    if (options.dpi < 10 || options.dpi > 2400)
        return invalid(PageTr::tr("dpi: it must be from 10 to 2400."));
    return {};
}

Expected<QImage> renderImage(const Exhibit& exhibit, const FigureOptions& options) {
    return renderPage(figurePage(exhibit, options), options);
}

Expected<QByteArray> encodePages(const std::vector<Page>& pages, const FigureOptions& options, const QString& format,
                                 const QString& title) {
    if (const Failure failure = checkFigure(options, format))
        return *failure;
    if (format == "pdf")
        return encodePdf(pages, options, title);
    return format == "svg" ? encodeSvg(pages.at(0), options) : encodeImage(pages.at(0), options, format);
}

Expected<QByteArray> encodeFigure(const std::vector<Exhibit>& exhibits, const FigureOptions& options,
                                  const QString& format, const Progress& progress) {
    if (const Failure failure = checkFigure(options, format))
        return *failure;
    const Exhibit& first = exhibits.at(0);
    if (options.view == FigureView::Charts && first.charts.empty() && exhibits.size() == 1)
        return unmet(PageTr::tr("No chart is shown, so there is none to export."));
    std::vector<Page> pages;
    pages.reserve(exhibits.size());
    for (const Exhibit& exhibit : exhibits)
        pages.push_back(figurePage(exhibit, options));
    if (format == "gif")
        return encodeAnimation(first, options, progress);
    if (format == "mp4")
        return encodeMovie(first, options, progress);
    return encodePages(pages, options, format, first.title().isEmpty() ? first.model->name.text() : first.title());
}

Failure exportFigure(const std::vector<Exhibit>& exhibits, const FigureOptions& options, const QString& path,
                     const Progress& progress) {
    const Expected<QByteArray> bytes = encodeFigure(exhibits, options, formatOf(path), progress);
    return bytes ? writeFile(path, *bytes) : bytes.problem();
}

Failure printFigure(const Exhibit& exhibit, const FigureOptions& options, QPagedPaintDevice& printer) {
    const PlotPainter painter(printer);
    if (!painter->isActive())
        return unmet(PageTr::tr("The printer cannot be used."));
    paintFigure(painter, QSizeF(options.size).scaled(printer.width(), printer.height(), Qt::KeepAspectRatio), exhibit,
                options);
    return {};
}

} // namespace arcwise
