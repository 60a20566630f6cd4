// How the widgets look.
#pragma once

#include "render/theme.h"

namespace arcwise {

/// The least height and width of a control under a finger.
inline constexpr int kFingerSize = 40;

/// Gives the whole application the flat style, and the look's colours and type size.
void applyStyle(const Look& look);

/// For when the fonts or the sizes of controls have changed under them.
void remeasureWidgets();

} // namespace arcwise
