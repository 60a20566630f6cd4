// Choosing which of a slide's measurements are used.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// Uses only the points within this time span. Fails if that leaves too few for a fit.
Failure useSpan(Workspace& workspace, Interval span);

} // namespace arcwise
