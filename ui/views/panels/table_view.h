// The table of the motion.
#pragma once

#include "analysis/sampling.h"
#include "views/controls/parameter_row.h"

#include <QTableView>

namespace arcwise {

/// The channels at a chosen step. Rows are computed as they come into sight.
class TableView : public QWidget {
    Q_OBJECT
public:
    explicit TableView(Workspace& workspace);

    /// The whole table at full precision.
    Expected<QByteArray> csv() const;

signals:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Rows;

    void refresh();

    Workspace& m_workspace;
    Rows* m_rows;
    QTableView* m_table = nullptr;
    ParameterRow* m_stepRow = nullptr;
    QLabel* m_notice = nullptr;
    std::optional<double> m_step;
};

} // namespace arcwise
