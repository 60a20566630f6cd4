// The one validation. What is checked is written and read back, so an edit is held to exactly the reader's rules.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// What `checked` has too is taken to be sound, which keeps a slider's step quick beside a long table.
Failure checkSlide(const Slide& slide, const Slide* checked = nullptr);
/// The caller is about to solve the slide at `solvedNext`, so new values there are not solved twice.
Failure checkLesson(const Lesson& lesson, const Lesson* checked = nullptr, int solvedNext = -1);

} // namespace arcwise
