// Changes of reference frame: shifting a motion in time, and viewing it from a moving observer.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// An observer who leaves the origin at constant velocity, or who moves with one of the other bodies.
struct Observer {
    Vec3 velocity = {};
    /// 1 for the second body, and 2 for the third.
    int body = 0;

    friend bool operator==(const Observer&, const Observer&) = default;
};

/// The body's run shifted by its launch delay, onto the clock that all bodies share.
Run onSharedClock(const Companion& body);
/// An endless motion from the origin at constant velocity.
Motion steadyMotion(Vec3 velocity);
/// The state at t, with the body at rest before the motion starts and after it ends.
State restingOutside(const Motion& motion, double t);
State relativeTo(const State& state, const State& observer);
/// The motion in the observer's frame. The results remain those of the ground frame.
Motion seenFrom(Motion motion, const Motion& observer);

} // namespace arcwise
