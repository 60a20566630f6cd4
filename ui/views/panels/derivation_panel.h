// The derivation and the banner above it.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// The steps, below a banner that names the result if they have been narrowed to one.
QWidget* derivationPanel(Workspace& workspace);

} // namespace arcwise
