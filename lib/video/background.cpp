#include "video/background.h"

#include <bit>

namespace arcwise {
namespace {

/// Estimates camera motion from a few hundred samples across two frames, so that the ball has little weight.
class Aligner {
public:
    explicit Aligner(const Picture& picture) {
        const int gap = std::max(2, static_cast<int>(std::sqrt(1.0 * picture.width * picture.height / 700)));
        for (int y = 0; y < picture.height; y += gap)
            for (int x = 0; x < picture.width; x += gap) {
                // Off the grid, so that tiles or bricks do not line up with it.
                const QPoint place(x + (7 * y / gap + 3 * x / gap) % gap, y + (5 * x / gap + y / gap) % gap);
                m_samples.emplace_back(place, greenAt(picture, place));
            }
    }

    QPoint bestShift(const Picture& other, QPoint shift, int firstStep) const {
        int least = mismatch(other, shift);
        for (int step = firstStep, moves = 0; step > 0 && moves < 12;) {
            const QPoint from = shift;
            for (const QPoint direction : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                // Noise alone must not move a camera that stands still.
                if (const int tried = mismatch(other, from + direction * step); tried < least * 0.97) {
                    least = tried;
                    shift = from + direction * step;
                }
            if (shift == from)
                step /= 2;
            else
                ++moves;
        }
        return shift;
    }

private:
    static int greenAt(const Picture& picture, QPoint place) {
        return static_cast<int>(picture.at(place.x(), place.y()) >> 8 & 255);
    }

    int mismatch(const Picture& other, QPoint shift) const {
        int sum = 0;
        for (const auto& [place, green] : m_samples)
            sum += std::clamp(std::abs(green - greenAt(other, place + shift)), 2, 30);
        return sum;
    }

    std::vector<std::pair<QPoint, int>> m_samples;
};

/// Per-byte medians, written so that the compiler can vectorise them.
std::array<std::uint8_t, 16> medians(const std::array<std::array<std::uint8_t, 16>, Background::kFrames>& bytes) {
    const auto least = [](std::uint8_t a, std::uint8_t b) { return a < b ? a : b; };
    const auto most = [](std::uint8_t a, std::uint8_t b) { return a < b ? b : a; };
    std::array<std::uint8_t, 16> middle{};
    for (size_t i = 0; i < middle.size(); ++i) {
        const std::uint8_t low = most(least(bytes[0][i], bytes[1][i]), least(bytes[2][i], bytes[3][i]));
        const std::uint8_t high = least(most(bytes[0][i], bytes[1][i]), most(bytes[2][i], bytes[3][i]));
        middle[i] = most(least(low, high), least(most(low, high), bytes[4][i]));
    }
    return middle;
}

std::array<std::uint32_t, 4> fourPixelsAt(const Picture& picture, int x, int y) {
    if (x < 0 || x + 4 > picture.width || y < 0 || y >= picture.height)
        return {picture.at(x, y), picture.at(x + 1, y), picture.at(x + 2, y), picture.at(x + 3, y)};
    const std::uint32_t* first = &picture.pixels[static_cast<size_t>(y) * picture.width + x];
    return {first[0], first[1], first[2], first[3]};
}

} // namespace

Background::Background(const std::array<SharedPicture, kFrames>& others) {
    std::ranges::transform(others, m_others.begin(), [](const SharedPicture& each) { return Other{each}; });
}

void Background::turnTo(const SharedPicture& picture) {
    const Aligner aligner(*picture);
    const QPoint pan = m_now ? aligner.bestShift(*m_now, {}, 4) : QPoint();
    for (Other& other : m_others)
        other.shift = aligner.bestShift(*other.picture, other.shift + pan, m_now ? 1 : 8);
    m_now = picture;
}

void Background::remember() {
    std::ranges::rotate(m_others, m_others.begin() + 1);
    m_others.back() = {m_now};
}

Background Background::shrunkBy(int factor) const {
    Background small = *this;
    small.m_now = shrunk(m_now, factor);
    for (Other& other : small.m_others)
        other = {shrunk(other.picture, factor), other.shift / factor};
    return small;
}

Patch Background::patch(QRect rect) const {
    rect &= QRect(0, 0, m_now->width, m_now->height);
    const size_t count = static_cast<size_t>(rect.width()) * rect.height();
    Patch patch{rect, std::vector<Rgb>(count), std::vector<Rgb>(count), std::vector<float>(count)};
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); x += 4) {
            std::array<std::array<std::uint8_t, 16>, kFrames> bytes{};
            for (size_t i = 0; i < kFrames; ++i)
                bytes[i] = std::bit_cast<std::array<std::uint8_t, 16>>(
                    fourPixelsAt(*m_others[i].picture, x + m_others[i].shift.x(), y + m_others[i].shift.y()));
            const auto usual = std::bit_cast<std::array<std::uint32_t, 4>>(medians(bytes));
            const std::array<std::uint32_t, 4> seen = fourPixelsAt(*m_now, x, y);
            for (int i = 0; i < std::min(4, rect.right() + 1 - x); ++i) {
                patch.usual[patch.indexOf(x + i, y)] = unpacked(usual[i]);
                patch.seen[patch.indexOf(x + i, y)] = unpacked(seen[i]);
            }
        }
    const size_t row = rect.width();
    for (size_t i = 0; i < count; ++i) {
        const float change = length(patch.seen[i] - patch.usual[i]);
        if (change < 5)
            continue;
        const Rgb across = patch.usual[std::min(i + 1, count - 1)] - patch.usual[i - std::min<size_t>(i, 1)];
        const Rgb down = patch.usual[std::min(i + row, count - 1)] - patch.usual[i - std::min(i, row)];
        patch.change[i] = std::max(0.0F, change - 5 - 0.25F * std::sqrt(dot(across, across) + dot(down, down)));
    }
    return patch;
}

} // namespace arcwise
