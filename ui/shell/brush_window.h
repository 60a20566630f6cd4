#pragma once

#include "views/stage/brush_canvas.h"

namespace arcwise {

/// The canvas with its sliders. It keeps its picture while closed.
class BrushWindow : public QWidget {
    Q_OBJECT
public:
    BrushWindow(Workspace& workspace, QWidget* parent);

private:
    void exportAs(const QString& suffix);
    void openParticle(const Scenario& scenario);

    Workspace& m_workspace;
    BrushCanvas* m_canvas;
};

} // namespace arcwise
