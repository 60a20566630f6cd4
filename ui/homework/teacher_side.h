// Setting homework, and marking it.
#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// Writes the open lesson's copy for pupils, to a path that `spare` does not refuse.
void setAsHomework(Workspace& workspace, const QString& name, const std::function<Failure(const QString&)>& spare,
                   QWidget* parent);
/// Asks for the folder of what was handed in for the open lesson, and shows the marks.
void markHomework(Workspace& workspace, const QString& name, QWidget* parent);

} // namespace arcwise
