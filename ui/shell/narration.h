// Tells a screen reader what each step through a lesson has shown.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// While `window` lives, announces each new slide's question, and whatever a reveal adds or takes away.
void narrateLesson(Workspace& workspace, QWidget& window);

} // namespace arcwise
