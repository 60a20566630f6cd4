// The buttons that choose among stage, charts and derivation.
#pragma once

class QWidget;

namespace arcwise {

class PanelArea;
class Workspace;

/// It shows itself only where the window is compact.
QWidget* panelSwitch(Workspace& workspace, PanelArea& panels);

} // namespace arcwise
