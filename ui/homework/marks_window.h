// The window in which the teacher marks a class's hand-ins.
#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// Opens the marks for the open lesson, and asks for the folder of what was handed in.
void markHomework(Workspace& workspace, const QString& name, QWidget* parent);

} // namespace arcwise
