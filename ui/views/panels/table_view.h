// The table of the motion.
#pragma once

#include "analysis/sampling.h"
#include "analysis/value_table.h"
#include "views/controls/parameter_row.h"

#include <QTableView>

namespace arcwise {

/// The measurements, or the model's channels at a chosen time step. Rows are computed as they scroll into view.
class TableView : public QWidget {
    Q_OBJECT
public:
    explicit TableView(Workspace& workspace);

    /// All values of the selected table, at full precision.
    Expected<ValueTable> values() const;
    /// Asks for a file and exports the table to it.
    void save();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Rows;
    class MeasuredRows;

    ParameterRow* newStepRow(bool forGraph);
    void refresh();
    bool listsMeasurements() const;

    Workspace& m_workspace;
    Rows* m_rows;
    MeasuredRows* m_measuredRows;
    QComboBox* m_source = nullptr;
    QTableView* m_table = nullptr;
    /// For a motion, and for a graph.
    std::array<ParameterRow*, 2> m_stepRows = {};
    QLabel* m_notice = nullptr;
    std::optional<double> m_step;
};

} // namespace arcwise
