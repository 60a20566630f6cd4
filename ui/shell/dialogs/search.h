// Finding a command, a preset or a lesson by typing a part of its name.
#pragma once

#include "render/theme.h"
#include "shell/dialogs/findables.h"

class QWidget;

namespace arcwise {

/// Runs what is chosen, once the dialog has closed.
void showSearch(const std::vector<Findable>& findables, const Look& look, QWidget* parent);

} // namespace arcwise
