// The dialogs and commands with which a teacher makes a figure her own.
#pragma once

#include "state/workspace.h"

class QWidget;

namespace arcwise {

/// Asks which quantities to plot against which, and adds that chart.
void addChart(Workspace& workspace, QWidget* parent);

} // namespace arcwise
