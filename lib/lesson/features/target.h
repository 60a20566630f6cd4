// A target: a point to aim at by hand, straight, or by the arc that hits it. It may drop at the launch.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

struct Target {
    enum class Aim { Free, Straight, LowArc, HighArc };

    Vec3 point = {};
    Aim aim = Aim::Free;
    /// Let go at the launch, like the monkey.
    bool drops = false;

    friend bool operator==(const Target&, const Target&) = default;
};

/// The names under which the aims are saved.
inline QStringList aimNames() {
    return {"free", "straight", "low", "high"};
}

/// A target put under the ground takes the ground down with it, and brings it back up as far as zero.
void placeTarget(Slide& slide, Vec3 point);
/// Whether this one of the problem's goals is its first point, which is the target where there is one.
bool followsTarget(const Slide& slide, qsizetype goal);
/// Makes an answer the slide's own run, ready for the problem's next part.
void adoptSolution(Slide& slide, const Scenario& solution);

} // namespace arcwise
