// Exports figures as SVG.
#include "render/formats/xml_part.h"
#include "render/pages/export.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace arcwise {
namespace {

Expected<QByteArray> encodeSvg(const ExportJob& job) {
    const FigureOptions& options = job.options;
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(options.size);
    svg.setViewBox(QRect({}, options.size));
    svg.setResolution(options.dpi);
    // Qt 6.4 does not escape the title or the description, so they are filled in afterwards.
    svg.setTitle("-");
    svg.setDescription("-");
    job.pages.front()(PlotPainter(svg), options.size);
    QByteArray bytes = buffer.data();
    const QString description = job.viewModel && options.view != FigureView::Derivation
                                    ? describeFigure(*job.viewModel, options.view)
                                    : QString();
    for (const auto& [tag, text] : {std::pair{"<desc>", description}, {"<title>", job.title}})
        bytes.replace(bytes.indexOf(tag) + std::ssize(QByteArrayView(tag)), 1, text.toHtmlEscaped().toUtf8());
    // Where Inter is missing, a viewer would otherwise fall back on a serif.
    return withoutControlCharacters(bytes).replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"");
}

const bool svgAdded = addExportFormat(30, {{"svg"}, "SVG", ExportFormat::Kind::Drawing, encodeSvg});

} // namespace
} // namespace arcwise
