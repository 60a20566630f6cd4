// Entering the answers that a student gave on paper.
#pragma once

#include "platform/file_access.h"
#include "state/workspace.h"

namespace arcwise {

/// For a homework that the open lesson has set, or for its worksheet. `saved` gets each hand-in once it is in a file.
void enterPaperAnswers(const Workspace& workspace, QWidget* parent, const WithFile& saved);

} // namespace arcwise
