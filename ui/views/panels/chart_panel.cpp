#include "views/panels/chart_panel.h"

#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

/// The area layer is drawn only on velocity charts.
void ensureVelocityChart(Slide& slide) {
    const std::vector<Channel>& channels = slide.model().channels;
    std::vector<ChartKind> charts = allChartsOf(slide.model());
    std::erase_if(charts, [&](const ChartKind& chart) {
        return channels[indexOf(channels, chart.channels[0])].unit != Unit::Speed;
    });
    if (!charts.empty() &&
        std::ranges::none_of(charts, [&](const ChartKind& chart) { return slide.display.charts.contains(chart.id); }))
        slide.display.charts << charts[0].id;
}

} // namespace

ChartPanel::ChartPanel(Workspace& workspace)
    : figureButton(toolButton("pen", {}, WindowTr::tr("Add or edit a chart"))), m_workspace(workspace),
      m_view(new ChartView(workspace)) {
    figureButton->setObjectName("figure");
    m_bar->setContentsMargins(10, 2, 4, 2);
    QBoxLayout* top = row({m_bar, figureButton}, 0);
    top->setStretch(0, 1);
    top->setContentsMargins(0, 0, 10, 0);
    QVBoxLayout* layout = column(this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    connect(&workspace.document, &Document::slideSwitched, this, [this] {
        if (!m_extras.isEmpty())
            m_model = nullptr;
    });
    connect(&workspace, &Workspace::changed, this, &ChartPanel::refresh);
    refresh();
}

void ChartPanel::addSwitch(const QString& id, const QString& label, const QString& tip,
                           QStringList SlideDisplay::* list) {
    QToolButton* button = toggleButton("chart:" + id, {}, label, tip);
    connect(button, &QToolButton::clicked, this, [this, id, list](bool on) {
        m_workspace.document.edit(WindowTr::tr("Charts"), [&](Slide& slide) {
            setListed(slide.display.*list, id, on);
            if (list == &SlideDisplay::layers && id == kAreaLayer && on)
                ensureVelocityChart(slide);
        });
    });
    m_bar->add(button, list == &SlideDisplay::charts ? 2 : 1);
    m_switches.push_back({button, id, list});
}

void ChartPanel::buildSwitches() {
    m_bar->clear();
    m_switches.clear();
    for (const QString& id : idsOf(m_model->display.charts) + m_extras) {
        const ChartKind chart = *readChartKind(id, *m_model);
        const bool againstTime = chart.against.isEmpty() && id != kEnergyBars && !id.contains(u':');
        addSwitch(id, m_extras.contains(id) && id.size() < 3 ? id : chart.label.text(),
                  againstTime ? WindowTr::tr("%1 against %2.").arg(chart.label, WindowTr::tr("Time")) : QString(),
                  &SlideDisplay::charts);
    }
    m_bar->addStretch();
    for (const Layer& layer : chartLayers())
        addSwitch(layer.id, layer.label,
                  layer.id == kAreaLayer
                      ? WindowTr::tr("Shade the area under the velocity–time graph, up to the cursor")
                      : WindowTr::tr("Draw the tangent at the cursor"),
                  &SlideDisplay::layers);
}

void ChartPanel::refresh() {
    const Slide& slide = m_workspace.document.slide();
    // A chart that has been switched off keeps its switch, so that it need not be made again.
    QStringList extras = (slide.scenario.model == m_model.get() ? m_extras : QStringList{}) + slide.display.charts;
    extras.removeDuplicates();
    extras.removeIf([&](const QString& id) { return indexOf(slide.model().display.charts, id) >= 0; });
    if (slide.scenario.model != m_model.get() || extras != m_extras) {
        m_model = hold(slide.model());
        m_extras = extras;
        buildSwitches();
    }
    for (const Switch& each : m_switches)
        each.button->setChecked((slide.display.*each.list).contains(each.id));
    setShown(*m_bar, !m_workspace.isPresenting());
    setShown(*figureButton, !m_workspace.isPresenting());
    const bool hasCharts = !m_workspace.viewModel().charts.empty();
    setShown(*m_view, hasCharts);
    if (const int maxHeight = hasCharts ? QWIDGETSIZE_MAX : m_bar->sizeHint().height(); maxHeight != maximumHeight())
        setMaximumHeight(maxHeight);
}

} // namespace arcwise
