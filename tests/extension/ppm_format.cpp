// A whole export format in one file.
#include "render/pages/export.h"

#include <QBuffer>

namespace arcwise {
namespace {

Expected<QByteArray> encodePpm(const ExportJob& job) {
    const Expected<QImage> image = renderPage(job.pages.front(), job.options);
    QBuffer buffer;
    if (!image || !image->save(&buffer, "ppm"))
        return unmet("It cannot be encoded.");
    return buffer.data();
}

const bool ppmAdded = addExportFormat(1000, {{"ppm"}, "Portable pixmap", ExportFormat::Kind::Image, encodePpm});

} // namespace
} // namespace arcwise
