// The sliders and the pinned runs.
#pragma once

#include "views/controls/parameter_row.h"

#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace arcwise {

class EquationPanel;

/// A row for each of the model's parameters, and the list of pinned runs.
class ParameterPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit ParameterPanel(Workspace& workspace);

private:
    void refresh();
    void resetRows();
    ParameterRow* newRow(const Parameter& parameter);
    /// A vector with an unknown component has no row.
    void refreshVectors(const QStringList& unknowns);
    void buildPins();

    Workspace& m_workspace;
    SharedModel m_model;
    /// Null until a model with typed equations is shown.
    EquationPanel* m_equations = nullptr;
    /// One entry for each parameter, then each alias. Null until the row is first shown.
    std::vector<ParameterRow*> m_rows;
    std::vector<ParameterRow*> m_vectorRows;
    QVBoxLayout* m_rowLayout = new QVBoxLayout;
    QVBoxLayout* m_pinLayout = new QVBoxLayout;
    QToolButton* m_more;
    QList<Pin> m_pins;
    QStringList m_pinLabels;
    /// The window's size class when the rows were made.
    Room m_room = Room::Ample;
    bool m_rangesStale = true;
};

} // namespace arcwise
