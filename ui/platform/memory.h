// The program's memory.
#pragma once

class QWidget;

namespace arcwise {

/// On Linux, asks for large pages. A window's pictures span thousands of small ones, and each costs a fault when it is
/// first touched. Call it first of all.
void preferLargePages();
/// The pixels that a window shares with an X server get no large pages. This has another core make their small ones,
/// while the window, which has just been shown, is still being laid out.
void preparePixels(QWidget& window);

} // namespace arcwise
