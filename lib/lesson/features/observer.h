// Viewing a slide in a moving observer's frame of reference.
#pragma once

#include "lesson/slide/slide.h"
#include "model/frames.h"

namespace arcwise {

struct ObserverChoice {
    Observer observer = {};
    /// The ground's view stays on the stage too.
    bool besideTheGround = false;

    friend bool operator==(const ObserverChoice&, const ObserverChoice&) = default;
};

/// An observer who rides with the launcher, or else matches the throw's horizontal velocity.
Observer keepingPace(const Scenario& scenario);
/// The names of the bodies after the first, a dropped target included.
QStringList observingBodies(const Slide& slide);
/// The names under which those bodies are saved and typed.
inline QStringList observerNames() {
    return {"b", "c"};
}

} // namespace arcwise
