#pragma once

#include "state/workspace.h"

#include <QWidget>

namespace arcwise {

/// The gallery of ready lessons.
std::optional<Lesson> chooseReadyLesson(const Look& look, QWidget* parent);
void makeWorksheet(Workspace& workspace, const QString& name, QWidget* parent);
/// The guide and a model's assumptions, from the pages built into the program.
void showHelp(const Model& model, QWidget* parent);

} // namespace arcwise
