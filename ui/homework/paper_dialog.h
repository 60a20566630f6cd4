// Entering the answers that a student gave on paper.
#pragma once

#include "platform/file_access.h"
#include "state/workspace.h"

namespace arcwise {

/// Opens the dialog for a homework set from the open lesson, or for its worksheet. `saved` receives each hand-in after
/// it is written to a file.
void enterPaperAnswers(const Workspace& workspace, QWidget* parent, const WithFile& saved);

} // namespace arcwise
