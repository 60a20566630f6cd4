// The user's own equations, above their sliders.
#pragma once

#include "views/controls/equation_editor.h"

#include <QPushButton>

namespace arcwise {

class EquationPanel : public QWidget {
    Q_OBJECT
public:
    explicit EquationPanel(Workspace& workspace);
    void refresh();

private:
    Workspace& m_workspace;
    EquationEditor* m_editor;
    QPushButton* m_throw;
};

} // namespace arcwise
