// From a click to the ball's outline.
#pragma once

#include "video/background.h"

#include <optional>

namespace arcwise {

struct Disc {
    Vec3 centre;
    double radius;
};

/// The circle round the click that is most like the edge of something that moves. `radius` is taken as it is.
Disc discAround(const Background& scene, Vec3 click, std::optional<double> radius);

} // namespace arcwise
