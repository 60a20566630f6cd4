// Fitting dialogs to a phone's screen.
#pragma once

class QWidget;

namespace arcwise {

/// Call this just before showing a window. If the window is too large for the screen, its wide rows become columns and
/// its content scrolls.
void fitToScreen(QWidget& window);

} // namespace arcwise
