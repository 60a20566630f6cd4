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
    void buildRows();
    ParameterRow* newRow(const Parameter& parameter);
    void buildPins();

    Workspace& m_workspace;
    SharedModel m_model;
    /// Made when it is first needed.
    EquationPanel* m_equations = nullptr;
    /// For the parameters, and then the aliases.
    std::vector<ParameterRow*> m_rows;
    QVBoxLayout* m_rowLayout = new QVBoxLayout;
    QVBoxLayout* m_pinLayout = new QVBoxLayout;
    QToolButton* m_more;
    QList<Pin> m_pins;
    QStringList m_pinLabels;
    /// The room that the rows were made for.
    Room m_room = Room::Ample;
    bool m_rangesStale = true;
};

} // namespace arcwise
