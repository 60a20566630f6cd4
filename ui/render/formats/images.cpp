// Exports figures as PNG and JPEG.
#include "render/pages/export.h"

#include <QBuffer>
#include <QImageWriter>
#include <spng.h>

namespace arcwise {
namespace {

/// QImageWriter tries five filters on each row, which takes longer than all the rest of an export.
Expected<QByteArray> encodePng(const ExportJob& job) {
    Expected<QImage> image = renderPage(job.pages.front(), job.options);
    if (!image)
        return image.problem();
    image->convertTo(QImage::Format_RGB888);
    QByteArray bytes;
    const auto append = [](spng_ctx* /*context*/, void* file, void* data, size_t size) {
        static_cast<QByteArray*>(file)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return 0;
    };
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    spng_ihdr header{static_cast<uint32_t>(image->width()),
                     static_cast<uint32_t>(image->height()),
                     8,
                     SPNG_COLOR_TYPE_TRUECOLOR,
                     0,
                     0,
                     0};
    spng_phys density{static_cast<uint32_t>(image->dotsPerMeterX()), static_cast<uint32_t>(image->dotsPerMeterY()), 1};
    int status = 0;
    for (const int each :
         {spng_set_png_stream(png.get(), append, &bytes), spng_set_ihdr(png.get(), &header),
          spng_set_phys(png.get(), &density), spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL, 2),
          spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_NONE),
          spng_encode_image(png.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE)})
        status = status == 0 ? each : status;
    for (int y = 0; status == 0 && y < image->height(); ++y)
        status = spng_encode_row(png.get(), image->constScanLine(y), size_t{3} * header.width);
    return status == SPNG_EOI ? Expected<QByteArray>(bytes) : unmet(spng_strerror(status));
}

Expected<QByteArray> encodeJpeg(const ExportJob& job) {
    const Expected<QImage> image = renderPage(job.pages.front(), job.options);
    if (!image)
        return image.problem();
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpg");
    writer.setQuality(94);
    if (!writer.write(*image))
        return unmet(writer.errorString());
    return buffer.data();
}

const bool pngAdded = addExportFormat(10, {{"png"}, "PNG", ExportFormat::Kind::Image, encodePng});
const bool jpegAdded = addExportFormat(20, {{"jpg", "jpeg"}, "JPEG", ExportFormat::Kind::Image, encodeJpeg});

} // namespace
} // namespace arcwise
