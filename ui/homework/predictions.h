// A class's predictions, laid over each other.
#pragma once

#include "lesson/filter/filter.h"
#include "lesson/homework/class_marks.h"

namespace arcwise {

/// The slide with all shown, and every student's sketches on it. Each is stretched as her own true motion would have to
/// be to match the lesson's, so that sketches made for different numbers can be compared.
Expected<ViewModel> predictionsOn(const MarkedGroup& group, int slide, const Format& format);

} // namespace arcwise
