// Helpers that the features share.
#pragma once

#include "base/tr.h"
#include "lesson/slide/feature.h"

namespace arcwise {

/// The allowed range of a coordinate.
inline constexpr Interval kPlaces{-1e9, 1e9};

/// Solves a problem into `solving.solved`, and shows its solutions or else its nearest miss.
void answerProblem(Solving& solving, const Inverse& inverse);
std::vector<Reading> targetGivens(Vec3 point);

/// An impact that is highlighted during playback.
struct Hit {
    double t;
    Vec3 place;
    QString word;
    /// The size of the burst. Smaller where it would cover what was hit.
    double size = 1;
    /// Whether the hit counts as a success.
    bool scores = true;
};

/// Playback pauses at each hit, and a burst marks it from then on.
void showHits(Contribution& out, const std::vector<Hit>& hits);

/// Rounds a dragged coordinate to the precision of a hand movement.
double roundedDragCoordinate(double value, Vec3 point);

Mark thinLine(const Points& points, Hue hue, const Caption& caption = {});

/// The velocity of the vehicle that carries the launcher.
Vec3 launcherVelocity(const Scenario& scenario);

/// Fails the read unless the slide's model has a launch.
void requireLaunch(const JsonCursor& json, const Slide& slide);
/// Reads two points that are at least `leastGap` apart.
std::optional<std::array<Vec3, 2>> readPointPair(const JsonCursor& json, Interval allowed, double leastGap);

/// What a feature computed in the previous solution. Null if there is none.
template <typename Part>
const Part* earlierPart(const SolvedSlide* previous) {
    return previous && previous->part<std::optional<Part>>() ? &*previous->part<std::optional<Part>>() : nullptr;
}

} // namespace arcwise
