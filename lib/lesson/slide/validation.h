// Validating a slide. It is written to JSON and read back, so an edit obeys exactly the reader's rules.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Data that equals that of `checked` is assumed valid, which keeps a slider's step fast on a slide with a long table.
Failure checkSlide(const Slide& slide, const Slide* checked = nullptr);

/// Rewords the reader's error as the refusal of an edit.
Failure unsavable(const Failure& failure);

} // namespace arcwise
