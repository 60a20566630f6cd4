// Finding a command, a preset or a lesson by typing a part of its name.
#pragma once

#include "render/theme.h"
#include "shell/dialogs/search_entries.h"

class QWidget;

namespace arcwise {

/// Runs the chosen entry after the dialog has closed.
void showSearch(const std::vector<SearchEntry>& entries, const Look& look, QWidget* parent);

} // namespace arcwise
