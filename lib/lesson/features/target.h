// A target: a point to aim at by hand, straight, or by the arc that hits it. It may drop at the launch.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr QLatin1String kTargetX("target_x");
inline constexpr QLatin1String kTargetY("target_y");

struct Target {
    enum class Aim { Free, Straight, LowArc, HighArc };

    Vec3 point = {};
    Aim aim = Aim::Free;
    /// Released at the launch, like the monkey.
    bool drops = false;

    friend bool operator==(const Target&, const Target&) = default;
};

/// The names under which the aims are saved.
inline QStringList aimNames() {
    return {"free", "straight", "low", "high"};
}

/// Placing the target below the ground lowers the ground. Raising it again raises the ground, up to zero.
void placeTarget(Slide& slide, Vec3 point);
/// Whether this goal is the problem's first point on a slide with a target. That point follows the target.
bool followsTarget(const Slide& slide, qsizetype goal);
/// Makes an answer the slide's own run, ready for the problem's next part.
void adoptSolution(Slide& slide, const Scenario& solution);

} // namespace arcwise
