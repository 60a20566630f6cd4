// A part of a picture with a number from 0 to 1 at each pixel, and the blobs in it.
#pragma once

#include "base/geometry.h"

#include <QRect>

#include <vector>

namespace arcwise {

struct ShadeMap {
    explicit ShadeMap(const QRect& rect) : rect(rect), shades(static_cast<size_t>(rect.width()) * rect.height() + 3) {}

    QRect rect;
    /// Row by row, and three more so that four can be read from any pixel on.
    std::vector<float> shades;

    const float& at(int x, int y) const {
        return shades[static_cast<size_t>(y - rect.y()) * rect.width() + (x - rect.x())];
    }
    /// The mean within a disc minus the mean around it, ignoring the motion blur ahead and behind.
    double contrastAt(Vec3 centre, double radius, Vec3 velocity) const;
    /// The places within `where` that stand out most at this size, the strongest first.
    std::vector<Vec3> blobs(double radius, const QRect& where, size_t most) const;
};

QRect squareAround(Vec3 centre, double reach);
/// The middle of the blob of `moving` at `start`. Where the background has the ball's colour nothing seems to move, so
/// there `colour` fills in the disc.
Vec3 centreOf(const ShadeMap& moving, const ShadeMap& colour, Vec3 start, double radius, Vec3 velocity);

} // namespace arcwise
