// Deciding whether a shot hits its target.
#pragma once

#include "lesson/features/support.h"
#include "lesson/features/target.h"

namespace arcwise {

/// The fall of a dropped target.
struct FallingTarget {
    std::optional<Run> run;
};

struct Verdict {
    QString text;
    /// Empty for a miss, and for a dropped target, which is handled as a collision of two bodies.
    std::optional<Hit> hit = {};
    bool meetsDroppedTarget = false;

    bool scores() const { return meetsDroppedTarget || (hit && hit->scores); }
};

/// A hoop and a goal have their true sizes. Any other target is a point.
Verdict verdictOn(const Showing& showing, const Target& target);

} // namespace arcwise
