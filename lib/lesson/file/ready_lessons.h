// The lessons that come with the program.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// The lessons built into the program, in teaching order and in the program's language.
std::vector<Lesson> readyLessons();

} // namespace arcwise
