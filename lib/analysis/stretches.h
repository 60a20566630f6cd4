// Where a measured body was at rest, in flight, or bouncing.
#pragma once

#include "tables/measurements.h"

namespace arcwise {

/// A run of points that one parabola in t describes.
struct Stretch {
    Interval time;
    int points = 0;
    /// At its middle.
    Vec3 velocity = {};
    Vec3 acceleration = {};
    /// The size of its points' bounding box.
    double size = 0;

    Vec3 velocityAt(double t) const { return velocity + acceleration * (t - time.middle()); }
    /// How far its acceleration alone would move a body.
    double fall() const { return points < 5 ? 0 : length(acceleration) * squared(time.span()) / 2; }
};

/// In time order. A path that departs only slightly from a parabola, as under drag, stays one stretch.
std::vector<Stretch> stretchesOf(const QList<Measured>& points);
/// The one at the time `near` if it falls far enough to be a flight, and otherwise the one that falls farthest.
size_t flightAmong(const std::vector<Stretch>& stretches, std::optional<double> near = {});

} // namespace arcwise
