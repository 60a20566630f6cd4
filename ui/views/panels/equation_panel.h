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
    /// Offers the examples and the button of a graph, or those of a motion.
    void suitKind(const Model& model);

    Workspace& m_workspace;
    EquationEditor* m_editor;
    QPushButton* m_throw;
    QMenu* m_examples = nullptr;
    QString m_modelId;
};

} // namespace arcwise
