#include "views/panels/table_view.h"

#include "core/tr.h"
#include "views/controls/widgets.h"

#include <QHeaderView>
#include <QPushButton>

namespace arcwise {
namespace {

Expected<TableTimes> timesFor(const Exhibit& exhibit, std::optional<double> step) {
    if (!exhibit.run)
        return unmet(WindowTr::tr("The table is hidden until everything has been revealed."));
    return tableTimes(exhibit.run->motion, step);
}

} // namespace

class TableView::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(SharedRun run, TableTimes times, const Format& format) {
        const bool sameShape = run && m_run && run->scenario.model == m_run->scenario.model &&
                               times.rows == m_times.rows && format == m_format;
        if (!sameShape)
            beginResetModel();
        m_run = std::move(run);
        m_times = times;
        m_format = format;
        if (sameShape)
            emit dataChanged(index(0, 0), index(times.rows - 1, columnCount({}) - 1));
        else
            endResetModel();
    }

    double timeAt(int row) const { return m_times.at(row); }
    int rowCount(const QModelIndex& /*parent*/) const override { return m_times.rows; }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return m_run ? static_cast<int>(m_run->model().channels.size()) : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        const double t = timeAt(index.row());
        // A round time is shown whole, or neighbouring rows could read alike.
        if (index.column() == 0 && index.row() + 1 < m_times.rows)
            return m_format.trimmed(t, 9);
        return m_format.number(m_format.shown(m_run->channel(index.column(), m_run->motion.at(t)),
                                              m_run->model().channels[index.column()].unit));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section >= columnCount({}))
            return {};
        const Channel& channel = m_run->model().channels[section];
        if (role == Qt::DisplayRole)
            return QString(m_format.letter(channel.symbol).remove(u'_') + " (" + m_format.symbol(channel.unit) + u')');
        return role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ? channel.label : QVariant();
    }

private:
    SharedRun m_run;
    TableTimes m_times;
    Format m_format;
};

TableView::TableView(Workspace& workspace) : m_workspace(workspace), m_rows(new Rows(this)) {
    connect(&workspace, &Workspace::changed, this, &TableView::refresh);
    connect(&workspace.document, &Document::reframed, this, [this] { m_step.reset(); });
}

void TableView::showEvent(QShowEvent* /*event*/) {
    if (!m_table) {
        m_table = new QTableView;
        m_table->setAccessibleName(WindowTr::tr("Table"));
        m_table->setModel(m_rows);
        m_table->setFrameShape(QFrame::NoFrame);
        m_table->setShowGrid(false);
        m_table->setAlternatingRowColors(true);
        m_table->setTabKeyNavigation(false);
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->verticalHeader()->hide();
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        //: The time between two rows of the table
        m_stepRow =
            new ParameterRow(m_workspace,
                             numberParameter({.id = "table_step",
                                              .symbol = "Δt",
                                              .unit = Unit::Second,
                                              .label = WindowTr::tr("Step"),
                                              .initial = 0.1,
                                              .domain = {1e-12, 1e15}}),
                             [this](double step) -> Failure {
                                 if (const Expected<TableTimes> times = timesFor(m_workspace.exhibit(), step); !times)
                                     return times.problem();
                                 m_step = step;
                                 refresh();
                                 return {};
                             });
        auto* save = new QPushButton(WindowTr::tr("Save as CSV…"));
        QVBoxLayout* layout = column(this, {8, 4, 8, 4}, 4);
        layout->addLayout(row({m_stepRow, save}));
        layout->addWidget(m_notice = plainLabel({}, QPalette::PlaceholderText));
        layout->addWidget(m_table);
        connect(save, &QPushButton::clicked, this, &TableView::exportRequested);
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection& chosen) {
                    if (!chosen.isEmpty())
                        m_workspace.playhead.seek(m_rows->timeAt(chosen.first().top()));
                });
    }
    refresh();
}

void TableView::refresh() {
    if (!isVisible() || !m_table)
        return;
    const Exhibit& exhibit = m_workspace.exhibit();
    const Expected<TableTimes> times = timesFor(exhibit, m_step);
    m_rows->set(times ? exhibit.charted() : nullptr, times ? *times : TableTimes{}, exhibit.format);
    m_stepRow->showValue(times ? times->step : m_step);
    m_notice->setText(times ? QString() : times.problem().message);
    setShown(*m_notice, !times);
    m_table->horizontalHeader()->setMinimumSectionSize(qRound(m_workspace.look().px(46 + 8 * exhibit.format.digits)));
    m_table->horizontalHeader()->setResizeContentsPrecision(40);
    m_table->resizeColumnsToContents();
}

Expected<QByteArray> TableView::csv() const {
    const Expected<TableTimes> times = timesFor(m_workspace.exhibit(), m_step);
    if (!times)
        return times.problem();
    return spreadsheetCsv(*m_workspace.exhibit().charted(), *times, m_workspace.exhibit().format);
}

} // namespace arcwise
