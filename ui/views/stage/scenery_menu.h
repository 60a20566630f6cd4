// The stage's menu of scenery.
#pragma once

#include "state/workspace.h"

#include <QMenu>

namespace arcwise {

void fillSceneryMenu(QMenu& menu, Workspace& workspace);
/// A button that puts graph paper in the place of all scenery.
QWidget* graphPaperButton(Workspace& workspace);

} // namespace arcwise
