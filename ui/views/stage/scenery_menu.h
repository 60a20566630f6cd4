// The stage's menu of scenery.
#pragma once

#include "state/workspace.h"

#include <QMenu>

namespace arcwise {

void fillSceneryMenu(QMenu& menu, Workspace& workspace);
/// A toggle that replaces all scenery with graph paper.
QWidget* graphPaperButton(Workspace& workspace);

} // namespace arcwise
