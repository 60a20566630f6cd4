// Putting a photograph behind the stage.
#pragma once

#include "platform/file_access.h"
#include "state/workspace.h"

namespace arcwise {

/// Puts the photograph on the slide and opens the tool that scales it, or shows why it cannot be used.
void takePhoto(Workspace& workspace, QWidget* parent, const PickedFile& file);

} // namespace arcwise
