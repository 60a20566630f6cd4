// Dialogs on a phone.
#pragma once

class QWidget;

namespace arcwise {

/// For a window that is about to be shown. In one that is too large for the screen, the rows are stacked where
/// they are too wide, and it scrolls.
void fitToScreen(QWidget& window);

} // namespace arcwise
