// Suggested edits that tie a slide's answer key to its numbers, so that the numbers can vary.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

struct Tie {
    QString label;
    /// The slide after the edit.
    Slide slide;
};

/// Up to three, the likeliest first. Empty if the numbers vary already, or if no tie would let them.
std::vector<Tie> tiesFor(const Slide& slide);

} // namespace arcwise
