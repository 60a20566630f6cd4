// From a click to the ball's outline.
#pragma once

#include "video/background.h"

#include <optional>

namespace arcwise {

struct Disc {
    Vec3 centre;
    double radius;
};

/// The circle around the click that best fits the edge of a moving object. A given `radius` is not adjusted.
Disc discAround(const Background& scene, Vec3 click, std::optional<double> radius);

} // namespace arcwise
