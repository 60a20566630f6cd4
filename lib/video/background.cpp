#include "video/background.h"

#include <bit>
#include <cstring>

namespace arcwise {
namespace {

/// Within a tile, the camera's turning is less than a pixel.
constexpr int kTile = 16;
using Row = std::array<std::uint32_t, kTile>;
using RowBytes = std::array<std::uint8_t, sizeof(Row)>;

/// Per-byte medians, written so that the compiler can vectorise them.
RowBytes medians(const std::array<RowBytes, Background::kFrames>& bytes) {
    const auto least = [](std::uint8_t a, std::uint8_t b) { return a < b ? a : b; };
    const auto most = [](std::uint8_t a, std::uint8_t b) { return a < b ? b : a; };
    RowBytes middle{};
    for (size_t i = 0; i < middle.size(); ++i) {
        const std::uint8_t low = most(least(bytes[0][i], bytes[1][i]), least(bytes[2][i], bytes[3][i]));
        const std::uint8_t high = least(most(bytes[0][i], bytes[1][i]), most(bytes[2][i], bytes[3][i]));
        middle[i] = most(least(low, high), least(most(low, high), bytes[4][i]));
    }
    return middle;
}

/// A row of a tile. Beyond the picture's edge, the nearest pixel is repeated.
inline Row rowAt(const Picture& picture, int x, int y) {
    const std::uint32_t* line =
        &picture.pixels[static_cast<size_t>(std::clamp(y, 0, picture.height - 1)) * picture.width];
    Row row{};
    if (x >= 0 && x + kTile <= picture.width)
        std::memcpy(row.data(), line + x, sizeof row);
    else
        for (int i = 0; i < kTile; ++i)
            row[i] = line[std::clamp(x + i, 0, picture.width - 1)];
    return row;
}

} // namespace

void Background::remember() {
    std::ranges::rotate(m_others, m_others.begin() + 1);
    m_others.back() = m_now;
}

Background Background::shrunkBy(int factor) const {
    Background small = *this;
    small.m_now = m_now.shrunkBy(factor);
    for (Shot& other : small.m_others)
        other = other.shrunkBy(factor);
    return small;
}

Patch Background::patch(QRect rect) const {
    rect &= QRect(0, 0, picture().width, picture().height);
    const size_t count = static_cast<size_t>(rect.width()) * rect.height();
    Patch patch{rect, std::vector<Rgb>(count), std::vector<Rgb>(count), std::vector<float>(count)};
    std::array<Homography, kFrames> toOthers;
    std::ranges::transform(m_others, toOthers.begin(),
                           [&](const Shot& other) { return other.toScene.inverse() * toScene(); });
    const auto fillTile = [&](const QRect& part) {
        const Vec3 middle{part.center().x() + 0.5, part.center().y() + 0.5};
        std::array<QPoint, kFrames> shifts;
        std::ranges::transform(toOthers, shifts.begin(), [&](const Homography& map) {
            const Vec3 shift = map(middle) - middle;
            return length(shift) < kMostClipSide ? QPointF(shift.x, shift.y).toPoint() : QPoint();
        });
        std::array<RowBytes, kFrames> bytes{};
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (size_t i = 0; i < kFrames; ++i)
                bytes[i] = std::bit_cast<RowBytes>(
                    rowAt(*m_others[i].picture, part.left() + shifts[i].x(), y + shifts[i].y()));
            const auto usual = std::bit_cast<Row>(medians(bytes));
            const Row seen = rowAt(picture(), part.left(), y);
            const size_t first = patch.indexOf(part.left(), y);
            for (int i = 0; i < part.width(); ++i) {
                patch.usual[first + i] = unpacked(usual[i]);
                patch.seen[first + i] = unpacked(seen[i]);
            }
        }
    };
    for (int y = rect.top(); y <= rect.bottom(); y += kTile)
        for (int x = rect.left(); x <= rect.right(); x += kTile)
            fillTile(QRect(x, y, kTile, kTile) & rect);
    const size_t row = rect.width();
    for (size_t i = 0; i < count; ++i) {
        const Rgb difference = patch.seen[i] - patch.usual[i];
        if (dot(difference, difference) < 25)
            continue;
        const Rgb across = patch.usual[std::min(i + 1, count - 1)] - patch.usual[i - std::min<size_t>(i, 1)];
        const Rgb down = patch.usual[std::min(i + row, count - 1)] - patch.usual[i - std::min(i, row)];
        patch.change[i] =
            std::max(0.0F, length(difference) - 5 - 0.25F * std::sqrt(dot(across, across) + dot(down, down)));
    }
    return patch;
}

Expected<Background> backgroundAround(Footage& footage, int frame, int factor,
                                      const std::function<bool(const Shot&)>& isSuitable) {
    const Expected<Shot> now = footage.shot(frame, factor);
    if (!now)
        return now.problem();
    std::vector<Shot> chosen;
    std::vector<Shot> others;
    for (const int offset : {4, -4, 8, -8, 16, 12, -16, 24, 6, -24, 2, -2, 32, 48, -40, 64, 80, 112, -72, 1, -1})
        if (chosen.size() < Background::kFrames)
            if (const Expected<Shot> shot = footage.shot(frame + offset, factor)) {
                const bool suits = !isSuitable || isSuitable(*shot);
                if (suits || others.size() < Background::kFrames)
                    (suits ? chosen : others).push_back(*shot);
            }
    chosen.insert(chosen.end(), others.begin(), others.end());
    chosen.resize(Background::kFrames, *now);
    std::array<Shot, Background::kFrames> farthestFirst;
    std::ranges::reverse_copy(chosen, farthestFirst.begin());
    return Background(*now, farthestFirst);
}

} // namespace arcwise
