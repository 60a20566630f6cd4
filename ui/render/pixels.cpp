#include "render/pixels.h"

#include <QPaintEngine>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace arcwise {
namespace {

#ifdef __SSE2__
/// Does what PixelInk does, to four pixels at once.
Q_ALWAYS_INLINE void blendFour(QRgb* pixels, const uchar* alphas, QRgb premultiplied) {
    const __m128i zero{};
    const __m128i channels = _mm_unpacklo_epi8(_mm_set1_epi32(static_cast<int>(premultiplied)), zero);
    // The opacity and the shares are in 32,768ths. Each product is made twice too large, to leave a bit for rounding.
    const __m128i opacity = _mm_set1_epi16(static_cast<short>(qAlpha(premultiplied) * 257 / 2));
    const bool isOpaque = qAlpha(premultiplied) == 255;
    const __m128i one = _mm_set1_epi16(1);
    const auto blendTwo = [&](__m128i under, __m128i shares) {
        const __m128i hidden = isOpaque ? under : _mm_mulhi_epi16(_mm_or_si128(_mm_slli_epi16(under, 1), one), opacity);
        const __m128i doubled = _mm_mulhi_epi16(_mm_slli_epi16(_mm_subs_epi16(channels, hidden), 2), shares);
        return _mm_adds_epi16(under, _mm_srai_epi16(_mm_adds_epi16(doubled, one), 1));
    };
    const __m128i bytes = _mm_loadu_si32(alphas);
    const __m128i once = _mm_srli_epi16(_mm_unpacklo_epi8(bytes, bytes), 1);
    const __m128i twice = _mm_unpacklo_epi16(once, once);
    auto* place = reinterpret_cast<__m128i*>(pixels);
    const __m128i under = _mm_loadu_si128(place);
    _mm_storeu_si128(place,
                     _mm_packus_epi16(blendTwo(_mm_unpacklo_epi8(under, zero), _mm_unpacklo_epi32(twice, twice)),
                                      blendTwo(_mm_unpackhi_epi8(under, zero), _mm_unpackhi_epi32(twice, twice))));
}
#endif

} // namespace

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

void paintStamp(const RasterTarget& target, const Stamp& stamp, QRgb premultiplied, QPoint offset) {
    const PixelInk ink(premultiplied);
    uchar* bits = target.image->bits();
    const qsizetype stride = target.image->bytesPerLine();
    const auto [left, top, right, bottom] =
        std::tuple(target.area.left(), target.area.top(), target.area.right(), target.area.bottom());
    for (const PixelQuad& quad : stamp) {
        const int x = quad.x + offset.x();
        const int y = quad.y + offset.y();
        if (y < top || y > bottom)
            continue;
        auto* row = reinterpret_cast<QRgb*>(bits + y * stride);
#ifdef __SSE2__
        if (x >= left && x + kLanes - 1 <= right) {
            blendFour(row + x, quad.alphas.data(), premultiplied);
            continue;
        }
#endif
        for (int i = std::max(0, left - x); i < std::min(kLanes, right - x + 1); ++i)
            if (quad.alphas[i] > 0)
                ink.blend(row[x + i], quad.alphas[i]);
    }
}

} // namespace arcwise
