#include "render/pages/qr_code.h"

#include <memory>
#include <qrencode.h>

namespace arcwise {

QImage qrCodeOf(const QString& text) {
    constexpr int border = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_L), &QRcode_free);
    if (!code)
        return {};
    QImage image(code->width + 2 * border, code->width + 2 * border, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < code->width; ++y)
        for (int x = 0; x < code->width; ++x)
            if (code->data[y * code->width + x] & 1)
                image.setPixel(border + x, border + y, qRgb(0, 0, 0));
    return image;
}

} // namespace arcwise
