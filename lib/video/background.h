// Background subtraction: an estimate of the scene without the ball.
#pragma once

#include "video/picture.h"

#include <QRect>
#include <array>

namespace arcwise {

/// A region of the current frame (`seen`) and of the background (`usual`).
struct Patch {
    QRect rect;
    /// Row by row.
    std::vector<Rgb> seen = {};
    std::vector<Rgb> usual = {};
    /// How far they differ, beyond what half a pixel's shake could explain.
    std::vector<float> change = {};

    size_t indexOf(int x, int y) const { return static_cast<size_t>(y - rect.y()) * rect.width() + (x - rect.x()); }
};

/// The median of five other frames, each moved to where the camera now points.
class Background {
public:
    static constexpr size_t kFrames = 5;

    /// `others` is ordered oldest first.
    explicit Background(const std::array<SharedPicture, kFrames>& others);

    /// Makes `picture` the current frame, and aligns the others with it.
    void turnTo(const SharedPicture& picture);
    /// Replaces the oldest frame with the current one.
    void remember();
    /// This background at a lower resolution.
    Background shrunkBy(int factor) const;

    const Picture& picture() const { return *m_now; }
    /// `rect` is cut to the picture.
    Patch patch(QRect rect) const;

private:
    struct Other {
        SharedPicture picture;
        /// The offset from a point in the current frame to the same point in this one.
        QPoint shift = {};
    };

    std::array<Other, kFrames> m_others;
    SharedPicture m_now;
};

} // namespace arcwise
