#include "views/panels/results_view.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "model/bodies.h"
#include "render/captions/captions.h"
#include "render/stroker.h"
#include "render/text.h"
#include "views/controls/canvas.h"
#include "views/controls/widgets.h"

#include <QMouseEvent>

namespace arcwise {
namespace {

constexpr int kSide = 14;

} // namespace

ShownResults shownResults(const Workspace& workspace, bool all) {
    const ViewModel& viewModel = workspace.viewModel();
    std::vector<Reading> readings = viewModel.answers.results;
    // The other bodies' own results are in the comparison.
    for (int index = 1; index < viewModel.model->origin.bodyCount; ++index)
        std::erase_if(readings, [prefix = bodyPrefix(index)](const Reading& reading) {
            return reading.quantity.id.startsWith(prefix);
        });
    if (!all)
        std::erase_if(readings, [&](const Reading& reading) {
            // Typed equations may be nothing like a throw.
            return !reading.quantity.primary || (!reading.value && viewModel.model->origin.equationSet);
        });
    // A presentation shows only the results that the slide asks for. Otherwise those come first.
    if (!viewModel.answers.results.empty() && !viewModel.answers.asked.empty()) {
        std::erase_if(readings, [&](const Reading& each) {
            return workspace.isPresenting() || std::ranges::any_of(viewModel.answers.asked, [&](const Reading& asked) {
                       return asked.quantity.id == each.quantity.id;
                   });
        });
        readings.insert(readings.begin(), viewModel.answers.asked.begin(), viewModel.answers.asked.end());
    } else if (!viewModel.words.answer.empty() && workspace.isPresenting()) {
        readings.clear();
    }
    QStringList notes;
    for (const Finding& finding : viewModel.answers.findings)
        if (!workspace.toolTopics().contains(finding.topic))
            notes << finding.text;
    if (viewModel.pending && !viewModel.hides(RevealItem::Kind::Results)) {
        // Keep empty rows while the solver is working, so that the layout does not jump.
        for (const Quantity& result : viewModel.model->results)
            if (result.primary || (all && !viewModel.model->origin.alone))
                readings.push_back({result, {}});
    } else if (viewModel.hides(RevealItem::Kind::Results)) {
        // Instead of the results, list the givens that no slider shows.
        const QStringList sliders = workspace.document.slide().shownControls();
        readings = viewModel.inputs.givens;
        std::erase_if(readings, [&](const Reading& given) {
            return (!given.value && !given.quantity.symbol.isEmpty()) || sliders.contains(given.quantity.id) ||
                   given.quantity.id == kEquationGiven;
        });
    }
    return {readings, notes};
}

QString spokenResults(const ShownResults& results, const Format& format) {
    QStringList parts = results.notes;
    for (const Reading& reading : results.readings)
        if (reading.value)
            parts << reading.quantity.label.text() + ": " + reading.text(format);
        else if (reading.quantity.symbol.isEmpty())
            parts << reading.quantity.label.text();
    return speechOf({{.words = parts.join(u'\n').trimmed()}});
}

ResultsView::ResultsView(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Results"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace, &Workspace::changed, this, &ResultsView::refresh);
    connect(&workspace, &Workspace::litChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

QString ResultsView::spokenText() const {
    return spokenResults({m_readings, {m_notes}}, m_workspace.viewModel().format);
}

void ResultsView::refresh() {
    if (m_workspace.isPresenting())
        return;
    const Look& look = m_workspace.look();
    auto [readings, notes] = shownResults(m_workspace, m_showsAll);
    m_readings = std::move(readings);
    if (m_readings.empty() && m_workspace.viewModel().hides(RevealItem::Kind::Results))
        notes << WindowTr::tr("Hidden until you reveal them.");
    m_notes = notes.join(u'\n');
    m_notesHeight =
        m_notes.isEmpty()
            ? 0
            : std::min(look.px(180), textSize(m_notes, look.font(13), width() - 2 * kSide).height()) + look.px(8);
    if (const int wanted = qRound(rowRect(m_readings.size()).top() + look.px(8)); wanted != minimumHeight())
        setFixedHeight(wanted);
    update();
}

QRectF ResultsView::rowRect(size_t index) const {
    const Look& look = m_workspace.look();
    return {kSide, look.px(34) + m_notesHeight + look.px(24) * static_cast<double>(index), width() - 2.0 * kSide,
            look.px(24)};
}

void ResultsView::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = m_workspace.look();
    const Theme& theme = *look.theme;
    const ViewModel& viewModel = m_workspace.viewModel();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillLargeRect(painter, rect(), theme.panel);
    fillLargeRect(painter, QRect(kSide, 0, width() - 2 * kSide, 1), theme.rule);
    const QRectF heading(kSide, look.px(8), width() - 2 * kSide, look.px(22));
    drawLabel(painter, heading, Qt::AlignLeft,
              viewModel.hides(RevealItem::Kind::Results) && !m_readings.empty() ? WindowTr::tr("Given")
                                                                                : WindowTr::tr("Results"),
              look.font(13, QFont::DemiBold), theme.ink());
    if (!std::ranges::all_of(viewModel.answers.results, [](const Reading& result) { return result.quantity.primary; }))
        drawLabel(painter, heading, Qt::AlignRight, m_showsAll ? WindowTr::tr("Fewer") : WindowTr::tr("More"),
                  look.font(12), theme.accent);
    drawTextWithin(painter, {kSide, look.px(34), heading.width(), m_notesHeight}, m_notes, look.font(13),
                   viewModel.answers.results.empty() ? theme.muted() : theme.accent);
    for (size_t i = 0; i < m_readings.size(); ++i) {
        const auto& [quantity, value, exact] = m_readings[i];
        const QRectF row = rowRect(i);
        if (viewModel.working.sought && viewModel.working.sought->id == quantity.id) {
            painter.fillRect(row.adjusted(-4, 0, 4, 0), faded(theme.accent, 0.13));
            painter.fillRect(QRectF(row.left() - 7, row.top(), 3, row.height()), theme.accent);
        } else if (quantity.id == m_workspace.lit())
            painter.fillRect(row.adjusted(-4, 0, 4, 0), faded(theme.colour(quantity.hue), 0.1));
        const CaptionBox number(value ? Reading{quantity, value, exact}.caption({})
                                      : Caption{.text = quantity.symbol.isEmpty() ? ""
                                                        : viewModel.pending       ? "…"
                                                                                  : "—"},
                                Hue::Ink, viewModel.format, look);
        const CaptionBox symbol({quantity.symbol}, quantity.hue, viewModel.format, look);
        symbol.paint(painter, row.topLeft() + QPointF(0, look.px(3)));
        number.paint(painter, row.topRight() + QPointF(-number.size().width(), look.px(3)));
        const QRectF room =
            row.adjusted(std::max(look.px(30), symbol.size().width() + look.px(6)), 0, -number.size().width() - 4, 0);
        drawLabel(painter, room, Qt::AlignLeft, quantity.label, fontToFit(quantity.label, room.width(), look),
                  theme.muted());
    }
    paintFocusRing(painter, *this, look);
}

void ResultsView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

QString ResultsView::idAt(QPointF point) const {
    for (size_t i = 0; i < m_readings.size(); ++i)
        if (rowRect(i).contains(point))
            return m_readings[i].quantity.id;
    return {};
}

void ResultsView::mouseMoveEvent(QMouseEvent* event) {
    const QString id = idAt(event->position());
    const bool hasDerivation = !id.isEmpty() && m_workspace.viewModel().working.stepsTo;
    setCursor(hasDerivation ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(hasDerivation ? WindowTr::tr("Click to see how this is calculated") : QString());
    m_workspace.setLit(id);
}

void ResultsView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->position().y() < m_workspace.look().px(32))
        m_showsAll = !m_showsAll;
    else if (const QString id = idAt(event->position()); !id.isEmpty())
        m_workspace.toggleFocusedResult(id);
    refresh();
}

void ResultsView::keyPressEvent(QKeyEvent* event) {
    if (const int direction = qRound(arrowDirection(event->key()).y()); direction != 0 && !m_readings.empty()) {
        // Past either end, the whole derivation comes back.
        QStringList ids{QString()};
        for (const Reading& reading : m_readings)
            ids << reading.quantity.id;
        const qsizetype current = std::max<qsizetype>(0, ids.indexOf(m_workspace.document.workingFocus().result));
        m_workspace.toggleFocusedResult(ids[(current + direction + ids.size()) % ids.size()]);
    } else if (event->key() == Qt::Key_Return) {
        m_showsAll = !m_showsAll;
        refresh();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ResultsView::leaveEvent(QEvent* /*event*/) {
    m_workspace.setLit({});
}

} // namespace arcwise
