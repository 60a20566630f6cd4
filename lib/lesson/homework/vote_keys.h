// Finding the answer key to a vote, which hand-ins do not contain.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

struct VoteKey {
    /// As `voteKeyOf` gives them, in the order of the choices as they were set. Empty if the key was not found.
    QStringList rules = {};
    /// The right choice is only ticked in the current lesson, so it may not hold for other numbers.
    bool onlyTicked = false;
    /// The key comes from a slide whose numbers or question were edited after the homework was set.
    bool editedSince = false;
};

/// The slide of the lesson that one of the questions was made from. Null if that is not clear.
const Slide* sourceOf(const Lesson& questions, int slide, const Lesson& lesson);
/// Uses the lesson's record of the homework, or else the best-matching slide of the current lesson.
VoteKey voteKeyFor(const Lesson& questions, int slide, const Lesson& lesson, const Assignment* record);
/// The right choices with a student's numbers. Empty if there is no key, or if it makes no choice right.
QList<bool> rightChoicesFor(const Slide& assigned, const QStringList& rules);
/// Also empty if the key is a plain tick, which the change from the numbers in `set` may have made wrong.
QList<bool> rightChoicesFor(const Slide& assigned, const VoteKey& key, const Slide& set);

} // namespace arcwise
