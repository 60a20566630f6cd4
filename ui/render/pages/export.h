// Exporting and printing figures.
#pragma once

#include "base/files.h"
#include "render/pages/export_format.h"
#include "render/pages/figure.h"

class QPageSize;
class QPagedPaintDevice;

namespace arcwise {

Failure checkFigure(const FigureOptions& options, const QString& format);
/// The pages that a format gets for one slide. They refer to `viewModel`, which must outlive them.
Expected<std::vector<Page>> figurePages(const ViewModel& viewModel, const FigureOptions& options,
                                        const QString& format);
Expected<QImage> renderImage(const ViewModel& viewModel, const FigureOptions& options);
Expected<QImage> renderPage(const Page& page, const FigureOptions& options);
/// A PDF with the given pages. `progress` is called before each page, and can cancel the export.
Expected<QByteArray> encodePdfPages(const std::vector<Page>& pages, const QPageSize& paper, int dpi,
                                    const QString& title, const Progress& progress = {});
QSize defaultSize(FigureView view, const QString& format);
/// A document format gets the pages of every slide. Other formats use only the first slide.
Expected<QByteArray> encodeFigure(const std::vector<ViewModel>& viewModels, const FigureOptions& options,
                                  const QString& format, const Progress& progress = {});
/// The extension picks the format. On any failure, or if cancelled, an existing file stays as it was.
Failure exportFigure(const std::vector<ViewModel>& viewModels, const FigureOptions& options, const QString& path,
                     const Progress& progress = {});
/// Prints the figure as large as the paper allows. With a `fontSize`, it is no larger than its true size.
Failure printFigure(const ViewModel& viewModel, FigureOptions options, QPagedPaintDevice& printer);

} // namespace arcwise
