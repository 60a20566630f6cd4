// A student's formula on a slide.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// The formula as it was typed. Empty if the slide has none.
QString claimOn(const Slide& slide);
void setClaim(Slide& slide, const QString& text);

} // namespace arcwise
