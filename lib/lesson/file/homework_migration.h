// Homework that was set in lesson format 2. Its copies and its hand-ins hold no numbers, which are drawn here as
// release 2.0 drew them.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

inline constexpr int kFormatTwoSets = 97;

void freezeFormatTwoNumbers(Lesson& copy);
/// The `homework` that a copy of this lesson had.
QString formatTwoIdentity(const Lesson& lesson);
/// The questions of that copy, with their numbers.
Lesson formatTwoCopy(const Lesson& lesson);

} // namespace arcwise
