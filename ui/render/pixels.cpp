#include "render/pixels.h"

#include <QPaintEngine>

namespace arcwise {

std::optional<RasterTarget> rasterTargetOf(const QPainter& painter) {
    const QPaintEngine& engine = *painter.paintEngine();
    const QTransform& toDevice = painter.deviceTransform();
    if (engine.type() != QPaintEngine::Raster || engine.paintDevice()->devType() != QInternal::Image ||
        !painter.testRenderHint(QPainter::Antialiasing) ||
        painter.compositionMode() != QPainter::CompositionMode_SourceOver || toDevice.type() > QTransform::TxScale ||
        toDevice.m11() != toDevice.m22() || (painter.hasClipping() && painter.clipRegion().rectCount() != 1))
        return {};
    auto* image = static_cast<QImage*>(engine.paintDevice());
    if (image->format() != QImage::Format_RGB32 && image->format() != QImage::Format_ARGB32_Premultiplied)
        return {};
    QRect area = image->rect();
    if (painter.hasClipping())
        area &= toDevice.mapRect(painter.clipBoundingRect()).toRect();
    if (const QRegion system = engine.systemClip(); system.rectCount() == 1)
        area &= system.boundingRect();
    else if (!system.isEmpty() && std::ranges::none_of(system, [&](const QRect& each) { return each.contains(area); }))
        return {};
    return RasterTarget{image, area, toDevice, painter.opacity()};
}

void Stamp::paint(const RasterTarget& target, QRgb premultiplied, QPoint offset) const {
    const PixelInk ink(premultiplied);
    uchar* bits = target.image->bits();
    const qsizetype stride = target.image->bytesPerLine();
    const auto [left, top, right, bottom] =
        std::tuple(target.area.left(), target.area.top(), target.area.right(), target.area.bottom());
    for (const Pixel& pixel : pixels)
        if (const int x = pixel.x + offset.x(), y = pixel.y + offset.y();
            x >= left && x <= right && y >= top && y <= bottom)
            ink.blend(reinterpret_cast<QRgb*>(bits + y * stride)[x], pixel.alpha);
}

void Stamp::paintUnclipped(QImage& image, QRgb premultiplied) const {
    const PixelInk ink(premultiplied);
    uchar* bits = image.bits();
    const qsizetype stride = image.bytesPerLine();
    for (const Pixel pixel : pixels)
        ink.blend(reinterpret_cast<QRgb*>(bits + pixel.y * stride)[pixel.x], pixel.alpha);
}

} // namespace arcwise
