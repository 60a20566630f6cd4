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
    // Qt 6.4 does not escape the title or the description, so they must not hold the user's text.
    svg.setTitle("Arcwise");
    svg.setDescription("Arcwise " ARCWISE_VERSION);
    job.pages.front()(PlotPainter(svg), options.size);
    // Where Inter is missing, a viewer would otherwise fall back on a serif.
    return withoutControlCharacters(buffer.data())
        .replace("font-family=\"Inter\"", "font-family=\"Inter, sans-serif\"");
}

const bool svgAdded = addExportFormat(30, {{"svg"}, "SVG", ExportFormat::Kind::Drawing, encodeSvg});

} // namespace
} // namespace arcwise
