#pragma once

#include "render/pages/export.h"

#include <QWidget>

namespace arcwise {

/// Shows a failure's message in a box. Returns whether there was none.
bool showProblem(QWidget* parent, const Failure& failure);
/// Both start in the folder used last, and give an empty path if cancelled.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& suffix);
/// Runs a long job under a progress bar with a Cancel button, and shows its failure. Returns whether it finished.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<Failure(const Progress&)>& job);

} // namespace arcwise
