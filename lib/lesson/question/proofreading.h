// Slips in a lesson's words, found before they reach the students.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// A sentence for each {name} that is no value, and for each condition that cannot be read.
QStringList mistakesOn(const Slide& slide);
/// The first of those, with its slide. A worksheet or a homework would carry it to the students.
Failure checkWords(const Lesson& lesson);
/// The same, or else the first part that has no answer, and so would cost every student a mark.
Failure checkAsHomework(const Lesson& lesson);
/// A sentence for each number in a title or a question that is the answer to that slide or to another.
QStringList answersGivenAway(const Lesson& lesson);

} // namespace arcwise
