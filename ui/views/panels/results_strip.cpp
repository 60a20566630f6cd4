#include "views/panels/results_strip.h"

#include "analysis/fit.h"
#include "base/tr.h"
#include "render/text.h"
#include "views/controls/canvas.h"
#include "views/panels/results_view.h"

#include <QMouseEvent>

namespace arcwise {
namespace {

constexpr double kStripMargin = 14;

std::vector<Reading> givenEquations(const ViewModel& viewModel) {
    std::vector<Reading> equations = viewModel.inputs.givens;
    std::erase_if(equations, [](const Reading& given) { return given.quantity.id != kEquationGiven; });
    return equations;
}

/// A width that fits any value, so that the cells do not shift while a slider moves.
double steadyWidth(const Quantity& quantity, const Format& format, const Look& look) {
    Format widest = format;
    widest.digits += 1;
    return CaptionBox({quantity.symbol, 8.888888888, quantity.unit}, quantity.hue, widest, look).size().width();
}

} // namespace

ResultsStrip::ResultsStrip(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Results"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(0);
    connect(&workspace, &Workspace::changed, this, &ResultsStrip::refresh);
}

QString ResultsStrip::spokenText() const {
    const ViewModel& viewModel = m_workspace.viewModel();
    ShownResults results = shownResults(m_workspace, false);
    const std::vector<Reading> equations = givenEquations(viewModel);
    results.readings.insert(results.readings.begin(), equations.begin(), equations.end());
    return spokenResults(results, viewModel.format);
}

double ResultsStrip::addRuns(const Comparison& runs, double top) {
    const Look& look = m_workspace.look();
    const Format& format = m_workspace.viewModel().format;
    double left = 0;
    for (size_t i = 0; i < runs.rows.size(); ++i) {
        const LegendEntry& run = runs.rows[i].run;
        const QPointF start(kStripMargin, top + lineHeight() * static_cast<double>(i));
        m_legendLines.emplace_back(QLineF(0, look.px(10), look.px(26), look.px(10)).translated(start),
                                   look.pen(run.hue, run.main ? Weight::Bold : Weight::Normal, run.dash));
        const QString name = QFontMetricsF(look.font(13)).elidedText(run.label, Qt::ElideRight, 0.4 * width());
        m_cells.push_back({{{.text = name}, run.hue, format, look}, start + QPointF(look.px(32), 0)});
        left = std::max(left, m_cells.back().at.x() + m_cells.back().box.size().width());
    }
    // Round up to a coarse grid, since a run's name changes with its slider.
    left = look.px(40) * std::ceil(left / look.px(40) + 0.3);
    for (size_t column = 0; column < runs.columns.size(); ++column) {
        const Quantity& quantity = runs.columns[column];
        std::vector<Cell> cells;
        double needed = steadyWidth(quantity, format, look);
        for (size_t i = 0; i < runs.rows.size(); ++i)
            if (const std::optional<double> value = runs.rows[i].values[column]) {
                cells.push_back({{{quantity.symbol, value, quantity.unit}, quantity.hue, format, look},
                                 {left, top + lineHeight() * static_cast<double>(i)},
                                 quantity.id});
                needed = std::max(needed, cells.back().box.size().width());
            }
        if (left + needed > width() - kStripMargin)
            break;
        m_cells.insert(m_cells.end(), cells.begin(), cells.end());
        left += needed + look.px(16);
    }
    return top + lineHeight() * static_cast<double>(runs.rows.size());
}

double ResultsStrip::addReadings(const std::vector<Reading>& readings, bool labelled, double top) {
    const Look& look = m_workspace.look();
    const ViewModel& viewModel = m_workspace.viewModel();
    QPointF next(kStripMargin, top);
    for (const Reading& reading : readings) {
        const auto& [quantity, value, exactValue] = reading;
        const bool named = labelled || quantity.symbol.isEmpty();
        const CaptionBox label({.text = named ? quantity.label.text() : QString()}, value ? Hue::Muted : Hue::Ink,
                               viewModel.format, look);
        const CaptionBox number(reading.caption(quantity.symbol), quantity.hue,
                                viewModel.answers.results.empty()
                                    ? formatWithoutRounding(value, quantity.unit, viewModel.format)
                                    : viewModel.format,
                                look);
        const double indent = named ? label.size().width() + look.px(5) : 0;
        const double needed =
            indent + (quantity.symbol.isEmpty()
                          ? 0
                          : std::max(number.size().width(), steadyWidth(quantity, viewModel.format, look)));
        if (next.x() > kStripMargin && next.x() + needed > width() - kStripMargin)
            next = {kStripMargin, next.y() + lineHeight()};
        m_cells.push_back({label, next, quantity.id});
        m_cells.push_back({number, next + QPointF(indent, 0), quantity.id});
        next.rx() += needed + look.px(14);
    }
    return readings.empty() ? top : next.y() + lineHeight();
}

void ResultsStrip::refresh() {
    if (!m_workspace.isPresenting() && !m_workspace.isCompact())
        return;
    const Look& look = m_workspace.look();
    const ViewModel& viewModel = m_workspace.viewModel();
    auto [readings, notes] = shownResults(m_workspace, false);
    std::erase_if(readings, [&](const Reading& each) {
        return !each.value && !each.quantity.symbol.isEmpty() && !viewModel.pending;
    });
    // A written answer takes the place of the findings.
    m_notes = viewModel.words.answer.empty() || viewModel.answers.part<Fit>() || viewModel.progress ? notes.join("   ")
                                                                                                    : QString();
    m_cells.clear();
    m_legendLines.clear();
    const double margin = look.px(3);
    double top =
        margin + std::min(3 * lineHeight(),
                          textSize(m_notes, look.font(13, QFont::DemiBold), width() - 2 * kStripMargin).height());

    top = addReadings(givenEquations(viewModel), true, top);
    if (const Comparison& runs = viewModel.answers.comparison;
        runs.rows.size() <= kMostRunsInStrip && showsRuns(viewModel, m_workspace.isPresenting())) {
        top = addRuns(runs, top);
        std::erase_if(readings, [&](const Reading& each) { return indexOf(runs.columns, each.quantity.id) >= 0; });
    }
    // Drop the labels rather than start a third line, counting the lines of the findings.
    const size_t kept = m_cells.size();
    double bottom = addReadings(readings, true, top);
    if (bottom > margin + 2.5 * lineHeight()) {
        m_cells.erase(m_cells.begin() + static_cast<qsizetype>(kept), m_cells.end());
        bottom = addReadings(readings, false, top);
    }
    // Do not shrink while the solver is working, so that the layout does not jump.
    if (const int wanted = bottom > margin ? qCeil(bottom + margin) : 0;
        wanted != minimumHeight() && (!viewModel.pending || wanted > minimumHeight()))
        setFixedHeight(wanted);
    // A screen reader on the desktop reads only what takes the focus.
    const bool isRead = m_workspace.mode() == Mode::Homework || QAccessible::isActive();
    setFocusPolicy(isRead && minimumHeight() > 0 ? Qt::TabFocus : Qt::NoFocus);
    update();
}

void ResultsStrip::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = m_workspace.look();
    const Theme& theme = *look.theme;
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    painter.fillRect(QRect(0, 0, width(), 1), theme.rule);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTextWithin(painter, {kStripMargin, look.px(3), width() - 2 * kStripMargin, 3 * lineHeight()}, m_notes,
                   look.font(13, QFont::DemiBold), theme.accent);
    for (const auto& [line, pen] : m_legendLines) {
        painter.setPen(pen);
        painter.drawLine(line);
    }
    const std::optional<Quantity>& sought = m_workspace.viewModel().working.sought;
    for (const Cell& cell : m_cells) {
        if (sought && sought->id == cell.result)
            painter.fillRect(QRectF(cell.at, cell.box.size()), faded(theme.accent, 0.13));
        cell.box.paint(painter, cell.at);
    }
    paintFocusRing(painter, *this, look);
}

void ResultsStrip::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        refresh();
}

void ResultsStrip::mouseReleaseEvent(QMouseEvent* event) {
    const auto cell = std::ranges::find_if(
        m_cells, [&](const Cell& each) { return QRectF(each.at, each.box.size()).contains(event->position()); });
    if (cell != m_cells.end() && !cell->result.isEmpty())
        m_workspace.toggleFocusedResult(QString(cell->result));
}

} // namespace arcwise
