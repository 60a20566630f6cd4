// The controls for what a slide asks: what it hides, what is to be found, and its vote.
#pragma once

#include "tools/tool_form.h"

namespace arcwise {

void addQuestionControls(ToolForm& form);

} // namespace arcwise
