// What the features share.
#pragma once

#include "base/tr.h"
#include "lesson/slide/feature.h"

namespace arcwise {

/// How far from the origin something may be put.
inline constexpr Interval kPlaces{-1e9, 1e9};

/// Solves a problem into `solving.solved`, and shows its solutions or else its nearest miss.
void answerProblem(Solving& solving, const Inverse& inverse);
std::vector<Reading> targetGivens(Vec3 point);

/// Something that the class should see happen.
struct Hit {
    double t;
    Vec3 place;
    QString word;
    /// Small where it would hide what was hit.
    double size = 1;
    /// It is what the shot was meant to do.
    bool scores = true;
};

/// Playing pauses at each, and a burst marks it from then on.
void showHits(Contribution& out, const std::vector<Hit>& hits);

/// A dragged coordinate, as round as a hand can mean it.
double placeByHand(double value, Vec3 point);

Mark thinLine(const Points& points, Hue hue, const Caption& caption = {});

/// The velocity of the vehicle that carries the launcher.
Vec3 launcherVelocity(const Scenario& scenario);

/// Fails the read unless the slide's model has a launch.
void requireLaunch(const JsonCursor& json, const Slide& slide);
/// Reads two points that are at least `leastGap` apart.
std::optional<std::array<Vec3, 2>> readPointPair(const JsonCursor& json, Interval allowed, double leastGap);

/// What a feature computed for the slide as it was before. Null if there is none.
template <typename Part>
const Part* earlierPart(const SolvedSlide* previous) {
    return previous && previous->part<std::optional<Part>>() ? &*previous->part<std::optional<Part>>() : nullptr;
}

} // namespace arcwise
