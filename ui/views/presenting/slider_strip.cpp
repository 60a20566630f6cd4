#include "views/presenting/slider_strip.h"

#include "views/controls/widgets.h"

namespace arcwise {

SliderStrip::SliderStrip(Workspace& workspace) : m_workspace(workspace) {
    m_grid->setContentsMargins(8, 0, 8, 0);
    m_grid->setSpacing(0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&workspace.document, &Document::reframed, this, [this] { m_rangesStale = true; });
    connect(&workspace, &Workspace::changed, this, &SliderStrip::refresh);
    connect(&workspace, &Workspace::lookChanged, this, &SliderStrip::arrange, Qt::QueuedConnection);
}

void SliderStrip::refresh() {
    if (!m_workspace.isPresenting())
        return;
    const Slide& slide = m_workspace.document.slide();
    const QStringList stated = slide.statedParameters();
    std::vector<Parameter> shown = settables(slide.model());
    std::erase_if(shown, [&](const Parameter& each) {
        return !stated.contains(each.id) || !each.appliesTo(slide.scenario.values);
    });
    if (m_model != m_workspace.viewModel().model || m_ids != idsOf(shown)) {
        m_model = m_workspace.viewModel().model;
        m_ids = idsOf(shown);
        m_rangesStale = true;
        removeAll(*m_grid);
        m_rows.clear();
        for (const Parameter& parameter : shown)
            m_rows.push_back(slideParameterRow(m_workspace, parameter));
        arrange();
    }
    const QStringList unknowns = slide.unknowns();
    for (ParameterRow* row : m_rows)
        showSlideValue(*row, m_workspace, unknowns.contains(row->parameter().id), m_rangesStale);
    m_rangesStale = false;
}

void SliderStrip::arrange() {
    const int count = static_cast<int>(m_rows.size());
    const auto columnsWith = [&](bool labels) {
        double widest = 1;
        for (ParameterRow* row : m_rows) {
            row->setInLine(labels);
            widest = std::max(widest, row->widthInLine(labels));
        }
        return std::max(1, static_cast<int>((width() - 16) / widest));
    };
    // Dropping the labels is better than starting a second line.
    int columns = columnsWith(true);
    if (columns < count)
        columns = columnsWith(false);
    const int lines = (count + columns - 1) / columns;
    columns = lines > 0 ? (count + lines - 1) / lines : 0;
    for (int i = 0; i < std::max(count, m_grid->columnCount()); ++i) {
        m_grid->setColumnStretch(i, i < columns ? 1 : 0);
        if (i < count)
            m_grid->addWidget(m_rows[i], i / columns, i % columns);
    }
}

void SliderStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace arcwise
