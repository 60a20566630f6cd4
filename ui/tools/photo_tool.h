// Putting a photograph behind the stage.
#pragma once

#include "platform/file_access.h"
#include "state/workspace.h"

namespace arcwise {

/// Opens the tool that scales it, or says why it cannot be used.
void takePhoto(Workspace& workspace, QWidget* parent, const PickedFile& file);

} // namespace arcwise
