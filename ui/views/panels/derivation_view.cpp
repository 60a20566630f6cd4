#include "views/panels/derivation_view.h"

#include "core/tr.h"
#include "render/text.h"
#include "views/controls/widgets.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QScrollBar>
#include <QScroller>

namespace arcwise {
namespace {

constexpr double kMargin = 14;

} // namespace

DerivationView::DerivationView(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(WindowTr::tr("Derivation"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setBackgroundRole(QPalette::Base);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(&workspace, &Workspace::changed, this, &DerivationView::refresh);
    connect(&workspace, &Workspace::litChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.playhead, &Playhead::moved, this, [this] {
        if (!isVisible() || m_slots.size() != m_workspace.exhibit().derivation.size())
            return;
        forVisible([this](int, const StepLayout& step, QPointF origin) {
            for (const QRectF& rect : step.readingRects())
                viewport()->update(rect.translated(origin).toAlignedRect());
        });
    });
    refresh();
}

QString DerivationView::text(int step, Markup markup) const {
    const Exhibit& exhibit = m_workspace.exhibit();
    const Moment moment = exhibit.moment(m_workspace.playhead.time());
    if (step < 0 || step >= std::ssize(exhibit.derivation))
        return print(exhibit.derivation, exhibit.format, moment, markup);
    return print(exhibit.derivation[step], step + 1, exhibit.format, moment, markup);
}

const StepLayout& DerivationView::layoutOf(size_t index) {
    const Exhibit& exhibit = m_workspace.exhibit();
    Slot& slot = m_slots[index];
    if (!slot.layout)
        slot.layout.emplace(exhibit.derivation[index], static_cast<int>(index) + 1,
                            std::max(120.0, viewport()->width() - kMargin - 6), exhibit.format, m_workspace.look());
    slot.height = slot.layout->height();
    return *slot.layout;
}

void DerivationView::updateScrollRange() {
    double total = kMargin;
    for (const Slot& slot : m_slots)
        total += slot.height;
    verticalScrollBar()->setRange(0, std::max(0, qRound(total) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void DerivationView::refresh() {
    const Exhibit& exhibit = m_workspace.exhibit();
    // The reader's place is kept for the steps that are about to come back.
    if (exhibit.pending) {
        m_slots.clear();
        m_lines = -2;
        viewport()->update();
        return;
    }
    const int lines = lineCount(exhibit.derivation);
    const int before = std::exchange(m_lines, lines);
    const QString title = exhibit.derivation.empty() ? QString() : exhibit.derivation[0].title;
    const bool another = std::exchange(m_firstTitle, title) != title;
    m_slots.resize(exhibit.derivation.size());
    for (size_t i = 0; i < m_slots.size(); ++i) {
        m_slots[i].layout.reset();
        if (lines != before || another)
            layoutOf(i);
    }
    updateScrollRange();
    if (another)
        verticalScrollBar()->setValue(0);
    if (lines == before + 1 && exhibit.revealSteps > 0)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    viewport()->update();
}

void DerivationView::forVisible(const std::function<void(int, const StepLayout&, QPointF)>& visit) {
    double y = 8 - verticalScrollBar()->value();
    for (size_t i = 0; i < m_slots.size() && y < viewport()->height(); y += m_slots[i++].height)
        if (y + m_slots[i].height > 0)
            visit(static_cast<int>(i), layoutOf(i), {kMargin, std::round(y)});
}

QString DerivationView::quantityAt(QPoint point) {
    QString quantity;
    forVisible([&](int, const StepLayout& step, QPointF origin) { quantity += step.quantityAt(point - origin); });
    return quantity;
}

void DerivationView::paintEvent(QPaintEvent* event) {
    const Look& look = m_workspace.look();
    const Exhibit& exhibit = m_workspace.exhibit();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), look.theme->paper);
    painter.setRenderHint(QPainter::Antialiasing);
    forVisible([&](int, const StepLayout& step, QPointF origin) {
        step.paint(painter, origin, m_workspace.lit(), event->region());
        step.paintReadings(painter, origin, exhibit.moment(m_workspace.playhead.time()));
    });
    if (m_slots.empty())
        drawText(painter, {kMargin, kMargin},
                 exhibit.hides(RevealItem::Kind::Derivation) ? WindowTr::tr("Hidden until you reveal it.")
                 : exhibit.pending                           ? WindowTr::tr("Working it out…")
                                                             : QString(),
                 look.font(13), look.theme->muted(), viewport()->width() - 2 * kMargin);
    paintFocusRing(painter, *this, look);
    if (!exhibit.pending)
        updateScrollRange();
}

void DerivationView::resizeEvent(QResizeEvent* /*event*/) {
    m_lines = -2;
    refresh();
}

void DerivationView::mouseMoveEvent(QMouseEvent* event) {
    m_workspace.setLit(quantityAt(event->pos()));
}

bool DerivationView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_workspace.setLit({});
    return QAbstractScrollArea::viewportEvent(event);
}

void DerivationView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(text(-1, Markup::Text));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void DerivationView::contextMenuEvent(QContextMenuEvent* event) {
    int step = -1;
    forVisible(
        [&](int index, const StepLayout&, QPointF origin) { step = origin.y() <= event->pos().y() ? index : step; });
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& label, int which, Markup markup) {
        menu->addAction(label, this,
                        [this, which, markup] { QGuiApplication::clipboard()->setText(text(which, markup)); })
            ->setEnabled(!m_slots.empty());
    };
    if (step >= 0) {
        add(WindowTr::tr("Copy step %1 as LaTeX").arg(step + 1), step, Markup::Latex);
        add(WindowTr::tr("Copy step %1 as text").arg(step + 1), step, Markup::Text);
        menu->addSeparator();
    }
    add(WindowTr::tr("Copy all as LaTeX"), -1, Markup::Latex);
    add(WindowTr::tr("Copy all as text"), -1, Markup::Text);
    menu->popup(event->globalPos());
}

} // namespace arcwise
