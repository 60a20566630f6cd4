// Exports figures as PNG and JPEG.
#include "render/pages/export.h"

#include <QBuffer>
#include <QImageWriter>

namespace arcwise {
namespace {

Expected<QByteArray> encodeImage(const ExportJob& job, const char* format, int quality) {
    const Expected<QImage> image = renderPage(job.pages.front(), job.options);
    if (!image)
        return image.problem();
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(quality);
    if (!writer.write(*image))
        return unmet(writer.errorString());
    return buffer.data();
}

// PNG is lossless at any quality. This value selects light compression, which is fast.
const bool pngAdded = addExportFormat(
    10, {{"png"}, "PNG", ExportFormat::Kind::Image, [](const ExportJob& job) { return encodeImage(job, "png", 78); }});
const bool jpegAdded =
    addExportFormat(20, {{"jpg", "jpeg"}, "JPEG", ExportFormat::Kind::Image, [](const ExportJob& job) {
                             return encodeImage(job, "jpg", 94);
                         }});

} // namespace
} // namespace arcwise
