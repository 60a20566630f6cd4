// Naming runs by what differs between them.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// Labels each unlabelled run with the values in which the runs differ.
void nameTraces(std::vector<NamedTrace>& traces, const Slide& slide, const Format& format);

} // namespace arcwise
