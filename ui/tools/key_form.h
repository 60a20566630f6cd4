// The controls that make a slide's answer key depend on its numbers.
#pragma once

#include "tools/tool_form.h"

namespace arcwise {

/// The condition under which one of the vote's choices is right.
void addChoiceCondition(ToolForm& form, int index);
/// The conclusion's condition, why the numbers do not vary, and any mistakes in the words.
void addKeyControls(ToolForm& form);

} // namespace arcwise
