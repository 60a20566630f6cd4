// How the widgets look.
#pragma once

#include "render/theme.h"

namespace arcwise {

/// Gives the whole application the flat style, and the look's colours and type size.
void applyStyle(const Look& look);

/// Makes all widgets recompute their sizes, after the fonts or the style's metrics have changed.
void remeasureWidgets();

} // namespace arcwise
