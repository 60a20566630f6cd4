// The buttons that choose among stage, charts and derivation.
#pragma once

class QWidget;

namespace arcwise {

class PanelArea;
class Workspace;

/// The strip is visible only in a compact window.
QWidget* panelSwitch(Workspace& workspace, PanelArea& panels);

} // namespace arcwise
