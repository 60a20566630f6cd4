// The painted views, for screen readers.
#pragma once

#include <QtGlobal>

namespace arcwise {

/// Lets screen readers read the painted views. Their text is made only when it is asked for.
void installSpokenViews();

} // namespace arcwise
