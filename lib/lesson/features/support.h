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

inline Mark thinLine(const Points& points, Hue hue, const Caption& caption = {}) {
    return {.shape = Shape::Line,
            .points = points,
            .hue = hue,
            .caption = caption,
            .weight = Weight::Hair,
            .dash = 1,
            .part = Mark::Part::Guide};
}

inline void requireLaunch(const JsonCursor& json, const Slide& slide) {
    if (!slide.model().abilities.launch)
        json.fail(Tr::tr("only a thrown body can have it."));
}

/// What a feature computed for the slide as it was before. Null if there is none.
template <typename Part>
const Part* earlierPart(const SolvedSlide* previous) {
    return previous && previous->part<std::optional<Part>>() ? &*previous->part<std::optional<Part>>() : nullptr;
}

} // namespace arcwise
