// The stage's menu of things that can be added to a throw.
#pragma once

#include "state/workspace.h"

#include <QMenu>

namespace arcwise {

/// Each entry changes the slide, and opens the tool that has its controls.
void fillAddMenu(QMenu& menu, Workspace& workspace);
void addSurfaceChoices(QMenu& menu, Workspace& workspace);

} // namespace arcwise
