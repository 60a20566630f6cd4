// What the scene looks like without the ball.
#pragma once

#include "video/picture.h"

#include <QRect>
#include <array>

namespace arcwise {

/// A part of a picture, beside what is usually there.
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

    /// In the order in which they are to be forgotten.
    explicit Background(const std::array<SharedPicture, kFrames>& others);

    /// Makes this the picture that is looked at.
    void turnTo(const SharedPicture& picture);
    /// It takes the oldest frame's place.
    void remember();
    /// The same for pictures that are shrunk.
    Background shrunkBy(int factor) const;

    const Picture& picture() const { return *m_now; }
    /// `rect` is cut to the picture.
    Patch patch(QRect rect) const;

private:
    struct Other {
        SharedPicture picture;
        /// From a place in the picture looked at to the same place in this one.
        QPoint shift = {};
    };

    std::array<Other, kFrames> m_others;
    SharedPicture m_now;
};

} // namespace arcwise
