// The derivation, with what says how much of it is shown and how it is told.
#pragma once

#include "state/workspace.h"

#include <QMenu>

namespace arcwise {

/// The steps, under a line that names the result if they have been narrowed to one.
QWidget* derivationPanel(Workspace& workspace);
/// Fills the menu with the choices of the lesson's manner. Their keys work anywhere in `window`.
void addMannerChoices(QMenu& menu, Workspace& workspace, QWidget& window);

} // namespace arcwise
