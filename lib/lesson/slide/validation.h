// The one validation. What is checked is written and read back, so an edit is held to exactly the reader's rules.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// What `checked` has too is taken to be sound, which keeps a slider's step quick beside a long table.
Failure checkSlide(const Slide& slide, const Slide* checked = nullptr);

/// The reader's message, as the refusal of an edit.
Failure unsavable(const Failure& failure);

} // namespace arcwise
