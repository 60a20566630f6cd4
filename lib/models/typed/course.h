// How far typed equations can be followed, before anything is known of a ground.
#pragma once

#include "models/typed/system.h"

namespace arcwise::typed {

struct Course {
    enum class Stop { Duration, Undefined, RunsAway, TooManySteps };

    Path path;
    /// From the start to the end, close enough that y seldom turns twice between two. None if it cannot start.
    std::vector<State> knots = {};
    Stop stop = Stop::Duration;
    double cycle = kInfinity;
    std::function<double(double t)> lengthUntil = {};
};

/// Past this a value has run away.
inline constexpr double kLargest = 1e30;

inline bool isTame(const State& state) {
    return length(state.position) < kLargest && length(state.velocity) < kLargest &&
           length(state.acceleration) < kLargest * kLargest;
}

Course followFormulas(const std::shared_ptr<const System>& system, const Values& values, double duration);
/// With `landing`, it may stop soon after y has fallen through zero.
Course followForce(const std::shared_ptr<const System>& system, const Values& values, double duration, bool landing);

} // namespace arcwise::typed
