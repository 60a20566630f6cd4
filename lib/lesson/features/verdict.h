// What becomes of a shot at its target.
#pragma once

#include "lesson/features/support.h"

namespace arcwise {

/// The fall of a dropped target.
struct FallingTarget {
    std::optional<Run> run;
};

struct Verdict {
    QString text;
    /// None for a miss, and for a dropped target, whose meeting with the shot is that of two bodies.
    std::optional<Hit> hit = {};
    bool meetsDroppedTarget = false;

    bool scores() const { return meetsDroppedTarget || (hit && hit->scores); }
};

/// A hoop and a goal have their true sizes. Any other target is a point.
Verdict verdictOn(const Showing& showing, const Target& target);

} // namespace arcwise
