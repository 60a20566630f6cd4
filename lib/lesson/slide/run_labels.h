// Labels that tell the runs of a slide apart.
#pragma once

#include "lesson/slide/solved_slide.h"

namespace arcwise {

/// Labels each run that has no label with the values in which it differs from the others.
void nameTraces(std::vector<NamedTrace>& traces, const Format& format);

} // namespace arcwise
