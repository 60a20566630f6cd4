// Setting homework, and marking it.
#pragma once

#include "shell/lesson_files.h"
#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// Writes the open lesson's copy for pupils.
void setAsHomework(Workspace& workspace, const LessonFiles& files, QWidget* parent);
/// Asks for the folder of what was handed in for the open lesson, and shows the marks.
void markHomework(Workspace& workspace, const QString& name, QWidget* parent);

} // namespace arcwise
