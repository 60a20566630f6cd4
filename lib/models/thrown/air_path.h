// The path of a body through air, with no ground.
#pragma once

#include "core/motion.h"

namespace arcwise {

/// r'' = (0, −gravity) − (quadratic·|u| + linear)·u, where u = r' − (wind, 0). One coefficient at most is not zero.
struct Air {
    double gravity = 0;
    double quadratic = 0;
    double linear = 0;
    double wind = 0;

    Vec3 acceleration(Vec3 relative) const {
        return Vec3{0, -gravity} - relative * (quadratic * length(relative) + linear);
    }
    double terminalSpeed() const { return quadratic > 0 ? std::sqrt(gravity / quadratic) : gravity / linear; }
};

struct AirPath {
    Path at;
    /// From the start on, close enough that no part of the velocity changes sign twice between two.
    std::vector<State> knots;
    /// About how long the air takes to change the motion.
    double timeScale;
};

/// The path until `done` holds, or until far later than any lesson. None if it cannot be followed.
std::optional<AirPath> followThroughAir(const Air& air, Vec3 position, Vec3 velocity,
                                        const std::function<bool(const State&)>& done);

} // namespace arcwise
