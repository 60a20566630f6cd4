// The motion that is drawn in a diagram that is not to scale.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The reason, if the slide has something that such a diagram cannot show.
Failure whyNoSchematic(const Slide& slide);
/// A throw of the same kind as `run`, such as one upwards from a cliff. Its values are always the same for that kind,
/// so nothing about the run can be measured from it.
Run standInFor(const Run& run, const Slide& slide);

} // namespace arcwise
