// A motion on another clock, or as another observer sees it.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// Who is watching: someone who leaves the origin at a steady velocity, or else one of the other bodies.
struct Observer {
    Vec3 velocity = {};
    /// 1 for the second body, and 2 for the third.
    int body = 0;

    friend bool operator==(const Observer&, const Observer&) = default;
};

/// The body's run on the clock that all share.
Run onSharedClock(const Companion& body);
/// Goes on for ever.
Motion steadyMotion(Vec3 velocity);
/// At rest before it starts and after it ends.
State restingOutside(const Motion& motion, double t);
State relativeTo(const State& state, const State& observer);
/// Its results stay those that the ground sees.
Motion seenFrom(Motion motion, const Motion& observer);

} // namespace arcwise
