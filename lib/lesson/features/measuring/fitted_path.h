// The two ways in which a slide finds g in its measurements.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// By a straight line through vy against t, and not by the model through the positions.
bool fitsALine(const Slide& slide);
void setFitsALine(Slide& slide, bool line);
void removeFit(Slide& slide);

} // namespace arcwise
