// The derivation, with what says how much of it is shown and how it is told.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// The steps, under a line that names the result if they have been narrowed to one.
QWidget* derivationPanel(Workspace& workspace);

} // namespace arcwise
