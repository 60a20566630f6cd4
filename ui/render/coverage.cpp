#include "render/coverage.h"

#include "render/drawing.h"

#include <Eigen/Core>
#include <QtEndian>

#include <cstring>
#include <span>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace arcwise {
namespace {

using Four = Eigen::Array4f;

constexpr int kFractionBits = 24;
/// In pixels: beyond any image, but within the range of a fixed-point number.
constexpr double kFarthest = 1e10;

qint64 fixedPoint(double pixels) {
    return static_cast<qint64>(std::clamp(pixels, -kFarthest, kFarthest) * (1 << kFractionBits));
}

/// Reused for every line. All painting happens on one thread.
template <typename Item>
std::vector<Item>& sharedBuffer() {
    static std::vector<Item> items;
    return items;
}

Q_ALWAYS_INLINE Four rootOf(Four squares) {
#ifdef __SSE2__
    // Eigen's own estimate takes ten instructions.
    _mm_storeu_ps(squares.data(), _mm_sqrt_ps(_mm_loadu_ps(squares.data())));
    return squares;
#else
    return squares.sqrt();
#endif
}

/// Raises four alphas to `coverage`, which is at most 1.
Q_ALWAYS_INLINE void raiseAlphas(uchar* alphas, const Four& coverage) {
    const Eigen::Array4i alpha = (coverage * static_cast<float>(kFullAlpha)).cast<int>();
#ifdef __SSE2__
    // Compilers do not turn the loop below into these instructions.
    const __m128i words = _mm_packs_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(alpha.data())), __m128i{});
    _mm_storeu_si32(alphas, _mm_max_epu8(_mm_packus_epi16(words, words), _mm_loadu_si32(alphas)));
#else
    for (int i = 0; i < kLanes; ++i)
        alphas[i] = static_cast<uchar>(std::max<int>(alphas[i], alpha[i]));
#endif
}

} // namespace

Coverage::Coverage(const QRect& area, double width)
    : m_area(area), m_halfWidth(width / 2), m_alphas(sharedBuffer<uchar>()), m_quads(sharedBuffer<PixelQuad>()) {
    m_alphas.resize(std::max(m_alphas.size(), static_cast<size_t>(rowLength()) * area.height()));
}

/// The line continues for `before` and `after` pixels past the segment's ends, and is cut off square there.
template <bool hasRoundEnd>
void Coverage::addSegment(QPointF from, QPointF direction, double length, double before, double after) {
    const double reach = m_halfWidth + 0.5;
    // Shift the coordinates so that pixel centres are at whole numbers.
    const QPointF start = from - QPointF(0.5, 0.5);
    const QPointF end = start + direction * length;
    const double marginX = hasRoundEnd ? reach : reach * std::abs(direction.y()) + std::abs(direction.x()) / 2;
    const double marginY = hasRoundEnd ? reach : reach * std::abs(direction.x()) + std::abs(direction.y()) / 2;
    const double left = std::max<double>(std::min(start.x(), end.x()) - marginX, m_area.left());
    const double right = std::min<double>(std::max(start.x(), end.x()) + marginX, m_area.right());
    // Neither bound is negative, so a cast rounds down, and far more quickly than std::floor.
    const auto top = static_cast<int>(
        std::clamp<double>(std::min(start.y(), end.y()) - marginY, m_area.top(), m_area.bottom() + 1) + 0.999);
    const double bottom = std::min<double>(std::max(start.y(), end.y()) + marginY, m_area.bottom());
    if (!(left <= right && top <= bottom))
        return;
    const bool isHorizontal = std::abs(direction.y()) < 1e-6;
    const double inverseSlope = isHorizontal ? 0 : direction.x() / direction.y();
    const double halfSpan = isHorizontal ? kFarthest : reach / std::abs(direction.y());
    const auto all = [](double value) -> Four { return Four::Constant(static_cast<float>(value)); };
    const Four alongX = all(direction.x());
    const Four alongY = all(direction.y());
    const Four reaches = all(reach);
    const Four lengths = all(length);
    const Four firstCut = all(before + 0.5);
    const Four lastCut = all(length + after + 0.5);
    // The loop uses only local variables, since a member must be read again after each store of a byte.
    const int leftmost = m_area.left();
    const int stride = rowLength();
    const auto lastRow = static_cast<int>(bottom);
    const auto quadsInRow = static_cast<size_t>(std::min(right - left, 2 * halfSpan)) / kLanes + 2;
    m_quads.resize(std::max(m_quads.size(), m_count + quadsInRow * static_cast<size_t>(lastRow - top + 1)));
    PixelQuad* quad = m_quads.data() + m_count;
    uchar* alphas = m_alphas.data() + static_cast<size_t>(top - m_area.top()) * stride;
    // Each row's ends are found with integers, which the processor computes alongside the floats below.
    const double middle = isHorizontal ? 0 : start.x() + (top - start.y()) * inverseSlope;
    qint64 rowStart = fixedPoint(middle - halfSpan + 0.999);
    qint64 rowEnd = fixedPoint(middle + halfSpan + 1);
    const qint64 rowShift = fixedPoint(inverseSlope);
    const auto [firstColumn, columnBeyond] =
        std::pair(static_cast<qint64>(left + 0.999), static_cast<qint64>(right + 1));
    // Offsets from a whole pixel round alike wherever the picture lies in the window.
    const qint64 startColumn = fixedPoint(start.x()) >> kFractionBits;
    const Four lanes = Four(0, 1, 2, 3) - all(start.x() - static_cast<double>(startColumn));
    for (int y = top; y <= lastRow; ++y, alphas += stride, rowStart += rowShift, rowEnd += rowShift) {
        const auto first = static_cast<int>(std::min(std::max(firstColumn, rowStart >> kFractionBits), columnBeyond));
        const auto beyond = static_cast<int>(std::max(std::min(columnBeyond, rowEnd >> kFractionBits), firstColumn));
        const Four down = all(y - start.y());
        Four across = lanes + static_cast<float>(first - startColumn);
        for (int x = first; x < beyond; x += kLanes, across += kLanes) {
            const Four along = across * alongX + down * alongY;
            Four distance = (across * alongY - down * alongX).abs();
            if constexpr (hasRoundEnd)
                distance = rootOf((-along).max(along - lengths).max(0).square() + distance.square());
            const Four uncut = (along + firstCut).min(lastCut - along).max(0).min(1);
            raiseAlphas(alphas + (x - leftmost), (reaches - distance).min(1) * uncut);
            *quad++ = {static_cast<quint16>(x), static_cast<quint16>(y), {}};
        }
    }
    m_count = static_cast<size_t>(quad - m_quads.data());
}

void Coverage::add(const QPolygonF& line, Qt::PenCapStyle cap) {
    double left = 0;
    for (qsizetype i = 1; i < line.size(); ++i)
        left += norm(line[i] - line[i - 1]);
    const double beyond = cap == Qt::RoundCap ? m_halfWidth + 1 : 0;
    const double overhang = cap == Qt::SquareCap ? m_halfWidth : 0;
    double travelled = 0;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const double length = norm(line[i] - line[i - 1]);
        const QPointF direction = unitOf(line[i] - line[i - 1]);
        const double earlier = i == 1 ? overhang : 0;
        const double whole = earlier + length + (i + 1 == line.size() ? overhang : 0);
        left -= length;
        if (line.size() > 2 || cap == Qt::RoundCap)
            addSegment<true>(line[i - 1] - direction * earlier, direction, whole, travelled + beyond, left + beyond);
        else
            addSegment<false>(line[0] - direction * earlier, direction, whole, 0, 0);
        travelled += length;
    }
}

Stamp Coverage::take() {
    uchar* all = m_alphas.data();
    PixelQuad* kept = m_quads.data();
    for (const auto [left, top, stride] = std::tuple(m_area.left(), m_area.top(), rowLength());
         const PixelQuad quad : std::span(m_quads).first(m_count)) {
        uchar* alphas = all + static_cast<size_t>(quad.y - top) * stride + (quad.x - left);
        *kept = quad;
        std::memcpy(kept->alphas.data(), alphas, kLanes);
        // Where segments meet, an earlier quad has already taken the pixels.
        kept += qFromUnaligned<quint32>(alphas) != 0 ? 1 : 0;
        std::memset(alphas, 0, kLanes);
    }
    return {m_quads.data(), kept};
}

} // namespace arcwise
