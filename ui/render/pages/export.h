// Figures as files.
#pragma once

#include "base/files.h"
#include "render/pages/export_format.h"
#include "render/pages/figure.h"

class QPagedPaintDevice;

namespace arcwise {

inline constexpr int kMostPixels = 16'384;

Failure checkFigure(const FigureOptions& options, const QString& format);
Expected<QImage> renderImage(const ViewModel& viewModel, const FigureOptions& options);
Expected<QImage> renderPage(const Page& page, const FigureOptions& options);
/// In a format that is no animation.
Expected<QByteArray> encodePages(const std::vector<Page>& pages, const FigureOptions& options, const QString& format,
                                 const QString& title);
QSize defaultSize(FigureView view, const QString& format);
/// A document has a page for each slide, and the other kinds of format take the first.
Expected<QByteArray> encodeFigure(const std::vector<ViewModel>& viewModels, const FigureOptions& options,
                                  const QString& format, const Progress& progress = {});
/// The extension picks the format. On any failure, or if cancelled, an existing file stays as it was.
Failure exportFigure(const std::vector<ViewModel>& viewModels, const FigureOptions& options, const QString& path,
                     const Progress& progress = {});
/// As large as the page allows.
Failure printFigure(const ViewModel& viewModel, const FigureOptions& options, QPagedPaintDevice& printer);

} // namespace arcwise
