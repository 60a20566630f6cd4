// The window for painting with particles.
#pragma once

#include "views/stage/brush_canvas.h"

namespace arcwise {

/// The canvas with its sliders. The painting is stored in the lesson.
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
