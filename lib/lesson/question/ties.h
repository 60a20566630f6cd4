// Edits that let a slide's numbers vary, by making its key follow them.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

struct Tie {
    QString label;
    /// As it would be afterwards.
    Slide slide;
};

/// Up to three, the likeliest first. Empty if the numbers vary already, or if no tie would let them.
std::vector<Tie> tiesFor(const Slide& slide);

} // namespace arcwise
