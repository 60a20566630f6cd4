// Direct access to the pixels that a painter draws on.
#pragma once

#include "render/theme.h"

#include <QPainter>

#include <array>
#include <optional>

namespace arcwise {

/// Converts a coverage from 0 to 1 into a byte. Full coverage truncates to 255.
inline constexpr double kFullAlpha = 255.5;

/// A premultiplied colour, ready to be blended over many pixels.
class PixelInk {
public:
    explicit PixelInk(QRgb premultiplied)
        : m_channels(spread(premultiplied)), m_opacity(qAlpha(premultiplied) * 257U) {}

    /// The four channels are computed at once, in 16 bits each of one 64-bit integer.
    Q_ALWAYS_INLINE void blend(QRgb& pixel, uint alpha) const {
        const uint hidden = (m_opacity * alpha + 0x8080) >> 16;
        const quint64 sums = m_channels * alpha + spread(pixel) * (255 - hidden) + 0x0080008000800080ULL;
        // Divides by 255.
        const quint64 mixed = (sums + (sums >> 8 & kBytes)) >> 8 & kBytes;
        pixel = static_cast<QRgb>(mixed | mixed >> 24);
    }

private:
    static constexpr quint64 kBytes = 0x00ff00ff00ff00ffULL;
    static quint64 spread(quint64 colour) { return (colour | colour << 24) & kBytes; }

    quint64 m_channels;
    /// Scaled so that a shift by 16 bits divides by 255.
    uint m_opacity;
};

/// The image that a painter draws on, which may be a widget's backing store.
struct RasterTarget {
    QImage* image;
    /// The pixels inside the clip.
    QRect area;
    QTransform toDevice;
    double opacity;

    QRgb ink(const QColor& colour) const { return qPremultiply(faded(colour, colour.alphaF() * opacity).rgba()); }
};

/// Empty unless the painter draws on an image, only translates and scales uniformly, and clips to one rectangle.
std::optional<RasterTarget> rasterTargetOf(const QPainter& painter);

inline constexpr int kLanes = 4;

/// Four pixels in a row, which are computed and blended at once. 16 bits are enough for any image of a QPainter.
struct PixelQuad {
    quint16 x;
    quint16 y;
    std::array<uchar, kLanes> alphas;
};

/// A rasterised line or glyph. It has no spans, because those of a thin line are so short that finding their ends costs
/// more than filling them.
using Stamp = std::vector<PixelQuad>;

void paintStamp(const RasterTarget& target, const Stamp& stamp, QRgb premultiplied, QPoint offset = {});

} // namespace arcwise
