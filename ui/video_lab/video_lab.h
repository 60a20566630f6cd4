// The entry points of the video lab.
#pragma once

#include "platform/dialogs.h"
#include "state/workspace.h"

namespace arcwise {

/// Puts the clip on the current slide, and opens the lab. A clip that the slide was measured in keeps its points.
/// With no path, the user chooses a file. `closed` runs when the lab has been left.
void takeClip(Workspace& workspace, QWidget* window, const QString& path, const Then& closed);

/// For the slide's own clip. It asks for one if the slide has none, or if it is not on this computer.
void openVideoLab(Workspace& workspace, QWidget* window, const Then& closed);

} // namespace arcwise
