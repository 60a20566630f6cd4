// Figures as files.
#pragma once

#include "base/files.h"
#include "render/pages/figure.h"

class QPagedPaintDevice;

namespace arcwise {

inline constexpr int kMostPixels = 16'384;

/// Draws one picture to fill the size.
using Page = std::function<void(const PlotPainter&, QSizeF)>;

/// The extensions that this build can write.
QStringList figureFormats();
Failure checkFigure(const FigureOptions& options, const QString& format);
Expected<QImage> renderImage(const Exhibit& exhibit, const FigureOptions& options);
/// As png, jpg, svg or pdf. A PDF has all the pages; the others take the first.
Expected<QByteArray> encodePages(const std::vector<Page>& pages, const FigureOptions& options, const QString& format,
                                 const QString& title);
inline bool isAnimation(const QString& format) {
    return format == "gif" || format == "mp4";
}
QSize defaultSize(FigureView view, const QString& format);
/// An MP4 of the motion. With a video behind the stage, it has each of that video's pictures.
Expected<QByteArray> encodeMovie(const Exhibit& exhibit, FigureOptions options, const Progress& progress);
/// A looping GIF of the motion.
Expected<QByteArray> encodeAnimation(const Exhibit& exhibit, FigureOptions options, const Progress& progress);
/// In any of the formats. A PDF has a page for each exhibit; the others take the first.
Expected<QByteArray> encodeFigure(const std::vector<Exhibit>& exhibits, const FigureOptions& options,
                                  const QString& format, const Progress& progress = {});
/// The extension picks the format. On any failure, or if cancelled, an existing file stays as it was.
Failure exportFigure(const std::vector<Exhibit>& exhibits, const FigureOptions& options, const QString& path,
                     const Progress& progress = {});
/// As large as the page allows.
Failure printFigure(const Exhibit& exhibit, const FigureOptions& options, QPagedPaintDevice& printer);

} // namespace arcwise
