#include "layout/panel_area.h"

#include "base/tr.h"
#include "layout/arrangement.h"
#include "render/formulas/step_layout.h"
#include "tools/tool_panel.h"
#include "views/controls/widgets.h"
#include "views/panels/chart_panel.h"
#include "views/panels/comparison_view.h"
#include "views/panels/derivation_panel.h"
#include "views/panels/results_strip.h"
#include "views/panels/table_view.h"
#include "views/panels/transport.h"
#include "views/stage/stage_panel.h"

#include <QTabWidget>

namespace arcwise {
namespace {

constexpr int kDerivationWidth = 380;
constexpr int kClassDerivationWidth = 300;

QWidget* paperPanel() {
    auto* panel = new QWidget;
    panel->setAutoFillBackground(true);
    panel->setBackgroundRole(QPalette::Base);
    return panel;
}

} // namespace

PanelArea::PanelArea(Workspace& workspace)
    : stage(new StagePanel(workspace)), tools(new ToolPanel(workspace)), table(new TableView(workspace)),
      tabs(new QTabWidget), styleButton(toolButton({}, WindowTr::tr("Style"), WindowTr::tr("Style of working"))),
      m_workspace(workspace), m_centre(paperPanel()), m_right(paperPanel()), m_rows(new QSplitter(Qt::Vertical)),
      m_charts(new ChartPanel(workspace)), m_transport(new Transport(workspace)) {
    m_rows->addWidget(stage);
    m_rows->addWidget(m_charts);
    m_rows->setChildrenCollapsible(false);
    m_rows->setSizes({6000, 4000});
    QVBoxLayout* middle = column(m_centre);
    middle->addWidget(m_rows, 1);
    middle->addWidget(m_transport);

    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(WindowTr::tr("Derivation or table"));
    tabs->addTab(derivationPanel(workspace), WindowTr::tr("Derivation"));
    tabs->addTab(table, WindowTr::tr("Table"));
    styleButton->setObjectName("style");
    tabs->setCornerWidget(styleButton);
    QVBoxLayout* right = column(m_right, {}, 6);
    right->addWidget(tools);
    right->addWidget(new ComparisonView(workspace, *tools, m_right));
    right->addWidget(tabs, 1);

    addWidget(m_centre);
    addWidget(m_right);
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    connect(&workspace.document, &Document::reframed, this, [this] { m_placedFor.clear(); });
    connect(&workspace.document, &Document::slideSwitched, this, [this] {
        if (m_workspace.isPresenting())
            m_front = Filling::Stage;
    });
    connect(&workspace, &Workspace::lookChanged, this, &PanelArea::updateGeometry);
    connect(&workspace, &Workspace::changed, this, &PanelArea::refresh);
}

bool PanelArea::hasContent(Filling panel) const {
    const ViewModel& viewModel = m_workspace.viewModel();
    if (panel == Filling::Charts && viewModel.model->isGraph())
        return false;
    // Outside a presentation, even an empty panel has switches and tools.
    if (!m_workspace.isPresenting())
        return true;
    if (panel == Filling::Charts)
        return !viewModel.charts.empty();
    return panel != Filling::Derivation || !viewModel.working.steps.empty() || viewModel.pending;
}

QToolButton& PanelArea::figureButton() const {
    return *m_charts->figureButton;
}

Filling PanelArea::filling() const {
    return m_workspace.isPresenting() && hasContent(m_workspace.filling()) ? m_workspace.filling() : Filling::None;
}

Filling PanelArea::front() const {
    if (filling() != Filling::None || !m_workspace.isCompact())
        return filling();
    return hasContent(m_front) ? m_front : Filling::Stage;
}

void PanelArea::bringToFront(Filling panel) {
    m_front = panel;
    m_workspace.setFilling(Filling::None);
}

void PanelArea::placeAboveStage(QWidget* widget) {
    static_cast<QBoxLayout*>(m_centre->layout())->insertWidget(0, widget);
}

QSize PanelArea::minimumSizeHint() const {
    // Leaves a row each for the stage's switches and the playback controls.
    return {0, !m_workspace.isCompact() ? 0 : qRound(m_workspace.look().px(m_workspace.isPresenting() ? 190 : 250))};
}

/// When only one panel is visible, brings forward the one with the tool or reveal that has just appeared.
void PanelArea::followReveals() {
    const ViewModel& viewModel = m_workspace.viewModel();
    const bool grown = std::exchange(m_stepCount, viewModel.working.steps.size()) < viewModel.working.steps.size();
    const qsizetype revealed =
        std::exchange(m_hiddenCount, viewModel.reveals.hidden.size()) - viewModel.reveals.hidden.size();
    const bool toolOpened = std::exchange(m_tool, m_workspace.tool()) != m_workspace.tool() && !m_tool.isEmpty();
    const bool stepShown = grown && revealed >= 0 && revealed <= 1 && m_hiddenCount + revealed > 0;
    if (toolOpened || (m_workspace.isPresenting() && stepShown))
        m_front = Filling::Derivation;
    else if (m_workspace.isPresenting() && revealed > 1)
        m_front = Filling::Stage;
}

PanelArea::Dividers PanelArea::dividers() {
    makeRoomForReasons(false);
    const bool usual = m_chartPlacement == std::pair(false, false) && !m_workspace.viewModel().charts.empty();
    return {saveState(), usual ? m_rows->saveState() : QByteArray()};
}

void PanelArea::setDividers(const Dividers& dividers) {
    if (restoreState(dividers.columns))
        m_columnScale = m_workspace.look().scale;
    m_rows->restoreState(dividers.rows);
}

void PanelArea::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    refresh();
}

void PanelArea::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PanelArea::fitColumns() {
    const Look& look = m_workspace.look();
    m_right->setMinimumWidth(qRound(std::min(look.px(kClassDerivationWidth), 0.45 * width())));
    if (std::exchange(m_columnScale, look.scale) == look.scale)
        return;
    const int derivation = m_workspace.isPresenting() ? m_right->minimumWidth() : qRound(look.px(kDerivationWidth));
    setSizes({width() - derivation, derivation});
    m_widthBeforeWidening.reset();
}

void PanelArea::makeRoomForReasons(bool needed) {
    if (needed == m_widthBeforeWidening.has_value() || m_workspace.viewModel().pending)
        return;
    const int now = sizes().value(1);
    const int wide = qRound(m_workspace.look().px(kWidthForReasons + 60));
    const int wanted = !needed ? *m_widthBeforeWidening : 2 * wide <= width() ? std::max(now, wide) : now;
    m_widthBeforeWidening = needed ? std::optional(now) : std::nullopt;
    setSizes({width() - wanted, wanted});
}

void PanelArea::placeCharts(bool besideDerivation) {
    const ViewModel& viewModel = m_workspace.viewModel();
    const Look& look = m_workspace.look();
    const bool presenting = m_workspace.isPresenting();
    QStringList situation = viewModel.reveals.hidden;
    const int freeHeight = height() - m_rows->y();
    for (const int number : {width(), freeHeight, static_cast<int>(viewModel.charts.size()), besideDerivation ? 1 : 0,
                             presenting ? 1 : 0, qRound(look.px(100))})
        situation << QString::number(number);
    if (viewModel.pending || std::exchange(m_placedFor, situation) == situation)
        return;
    // Outside a presentation, the switches and the playback controls take three rows.
    const QSizeF room(width() - (besideDerivation ? std::max(sizes().value(1), m_right->minimumWidth()) : 0),
                      freeHeight - (presenting ? 0 : look.px(70)));
    const auto [beside, share, roomy] = arrangementFor(viewModel, room, look);
    m_chartsCrowdedOut = presenting && besideDerivation && !roomy;
    const std::pair place(beside, share < 0.55);
    if (std::exchange(m_chartPlacement, presenting ? std::pair(true, true) : place) == place && !presenting &&
        beside == (m_rows->orientation() == Qt::Horizontal))
        return;
    m_rows->setOrientation(beside ? Qt::Horizontal : Qt::Vertical);
    const int stageSize = qRound(10'000 * std::min(share, 0.7));
    m_rows->setSizes({stageSize, 10'000 - stageSize});
}

void PanelArea::refresh() {
    const ViewModel& viewModel = m_workspace.viewModel();
    const bool presenting = m_workspace.isPresenting();
    followReveals();
    const Filling filled = front();
    const bool needsRightColumn = !presenting || !viewModel.working.steps.empty() ||
                                  viewModel.answers.comparison.rows.size() > kMostRunsInStrip ||
                                  (viewModel.pending && !m_right->isHidden());
    const bool withRight = filled == Filling::Derivation || (filled == Filling::None && needsRightColumn);
    setShown(*m_right, withRight);
    setShown(*m_centre, filled != Filling::Derivation);
    setShown(*stage, filled != Filling::Charts);
    for (QWidget* widget : QList<QWidget*>{m_transport, tabs->tabBar(), styleButton})
        setShown(*widget, !presenting && (widget == tabs->tabBar() || !viewModel.model->isGraph()));
    if (const QString title = viewModel.model->isGraph() ? WindowTr::tr("Working") : WindowTr::tr("Derivation");
        tabs->tabText(0) != title)
        tabs->setTabText(0, title);
    if (m_workspace.isCompact()) {
        m_right->setMinimumWidth(1);
        m_columnScale = 0;
        m_placedFor.clear();
    } else if (isVisible()) {
        fitColumns();
        if (withRight && filled == Filling::None)
            makeRoomForReasons(hasOpenStep(viewModel.working.steps));
        placeCharts(withRight);
    }
    m_workspace.chartsInView =
        filled == Filling::Charts || (filled == Filling::None && !viewModel.model->isGraph() &&
                                      (!presenting || (!m_chartsCrowdedOut && !viewModel.charts.empty())));
    setShown(*m_charts, m_workspace.chartsInView);
    if (const QString sought = viewModel.working.sought ? viewModel.working.sought->id : QString();
        std::exchange(m_sought, sought) != sought && viewModel.working.sought) {
        tabs->setCurrentIndex(0);
        if (m_workspace.isCompact() && std::exchange(m_front, Filling::Derivation) != Filling::Derivation)
            refresh();
    }
}

} // namespace arcwise
