// Figures and worksheets as PDF.
#include "render/pages/export.h"

#include <QBuffer>
#include <QPdfWriter>

namespace arcwise {
namespace {

Expected<QByteArray> encodePdf(const ExportJob& job) {
    const FigureOptions& options = job.options;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Arcwise");
    pdf.setTitle(job.title);
    pdf.setResolution(options.dpi);
    pdf.setPageLayout({QPageSize(QSizeF(options.size) / options.dpi, QPageSize::Inch, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    {
        const PlotPainter painter(pdf);
        for (const Page& page : job.pages) {
            if (&page != &job.pages.front())
                pdf.newPage();
            page(painter, QSizeF(pdf.width(), pdf.height()));
        }
    }
    return buffer.data();
}

const bool pdfAdded = addExportFormat(40, {{"pdf"}, "PDF", ExportFormat::Kind::Document, encodePdf});

} // namespace
} // namespace arcwise
