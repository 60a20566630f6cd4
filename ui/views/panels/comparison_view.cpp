#include "views/panels/comparison_view.h"

#include "base/tr.h"
#include "render/captions/legend.h"
#include "views/controls/widgets.h"
#include "views/figure/figure_editing.h"
#include "views/panels/results_strip.h"

#include <QMouseEvent>

namespace arcwise {
namespace {

constexpr int kTableTop = 8;

} // namespace

ComparisonView::ComparisonView(Workspace& workspace, QWidget& tool, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tool(tool) {
    tool.installEventFilter(this);
    setAccessibleName(WindowTr::tr("Comparison of the runs"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace, &Workspace::changed, this, &ComparisonView::refresh);
    hide();
    refresh();
}

QString ComparisonView::spokenText() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    QStringList lines;
    for (const auto& [run, values] : viewModel.answers.comparison.rows) {
        QStringList parts{run.label};
        for (size_t i = 0; i < values.size(); ++i)
            if (const Quantity& result = viewModel.answers.comparison.columns[i]; values[i])
                parts << result.label.text() + u' ' + viewModel.format.fitted(*values[i], result.unit);
        lines << parts.join("; ");
    }
    return lines.join(u'\n');
}

void ComparisonView::refresh() {
    const ViewModel& viewModel = m_workspace.viewModel();
    // Keep the size while the solver is working, so that the layout does not jump.
    if (!viewModel.pending || viewModel.hides(RevealItem::Kind::Results)) {
        const int height =
            qRound(paintComparison(nullptr, {}, viewModel.answers.comparison, viewModel.format, m_workspace.look()));
        if (height > 0 && height + 10 != minimumHeight())
            setFixedHeight(height + 10);
        // Leave room for the derivation's tabs and a few lines, or for the whole of a short worked solution.
        const double spare = parentWidget()->height() - minimumHeight() -
                             m_workspace.look().px(viewModel.working.isSolution() ? 360 : 110);
        const bool hasRoom = m_tool.isHidden() || m_tool.sizeHint().height() <= spare;
        setShown(*this, hasRoom && viewModel.answers.comparison.rows.size() >
                                       (m_workspace.isPresenting() ? kMostRunsInStrip : 0));
    }
    update();
}

bool ComparisonView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        refresh();
    return false;
}

void ComparisonView::mouseReleaseEvent(QMouseEvent* event) {
    const Comparison& table = m_workspace.viewModel().answers.comparison;
    const int row = comparisonRowAt(event->position().y() - kTableTop, table, m_workspace.look());
    if (mayEditFigures(m_workspace) && event->button() == Qt::LeftButton && row >= 0 && row < std::ssize(table.rows))
        editRuns(m_workspace, this, table.rows[row].run.id);
}

void ComparisonView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_workspace.look().theme->paper);
    painter.setRenderHint(QPainter::Antialiasing);
    paintComparison(&painter, rect().adjusted(14, kTableTop, -10, 0), m_workspace.viewModel().answers.comparison,
                    m_workspace.viewModel().format, m_workspace.look());
}

} // namespace arcwise
