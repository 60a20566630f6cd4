// A moment of the motion, described so that it stays meaningful when the values change.
#pragma once

#include "model/scenario.h"

namespace arcwise {

struct MotionPlace {
    enum class Kind {
        Share, ///< `value` is the fraction of the time of flight: 0 at the launch and 1 at the landing
        Highest,
        Where, ///< The first time after the launch at which `channel` has `value`
    };

    Kind kind = Kind::Share;
    double value = 0;
    QString channel = {};

    friend bool operator==(const MotionPlace&, const MotionPlace&) = default;
};

/// With bounces, a share above 1 is after the first landing.
inline constexpr Interval kPlaceShares{0, 1000};

/// The state at that place, if the motion has one. At the first impact it is the state before the bounce.
std::optional<State> stateAt(const MotionPlace& place, const Run& run);
/// The place on the path that is nearest to the point. Within `reach` of the launch, the highest point or the landing,
/// it is exactly that.
MotionPlace placeNear(Vec3 point, const Run& run, double reach);

} // namespace arcwise
