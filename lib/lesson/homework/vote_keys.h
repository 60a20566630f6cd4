// Finding the key to a vote, which no hand-in carries.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

struct VoteKey {
    /// As `voteKeyOf` gives them, in the order of the choices as they were set. Empty if the key was not found.
    QStringList rules = {};
    /// It is a plain tick in the lesson as it is today, and so may not hold for other numbers.
    bool onlyTicked = false;
    /// It comes from a slide whose numbers or question have been edited since.
    bool editedSince = false;
};

/// From the lesson's record of the homework, or else from the slide that has the same choices today.
VoteKey voteKeyFor(const Lesson& questions, int slide, const Lesson& lesson, const Assignment* record);

} // namespace arcwise
