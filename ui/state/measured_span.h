// Choosing which of a slide's measurements count.
#pragma once

#include "state/workspace.h"

namespace arcwise {

/// Only the points within these times are used. It refuses a span with too few for a fit.
Failure useSpan(Workspace& workspace, Interval span);

} // namespace arcwise
