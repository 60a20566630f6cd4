#include "views/controls/crowded_row.h"

#include "base/tr.h"
#include "views/controls/widgets.h"

#include <QComboBox>
#include <QEvent>
#include <QMenu>

namespace arcwise {
namespace {

constexpr int kSpacing = 2;

int widthOf(const QWidget& widget) {
    const bool shrinks = widget.sizePolicy().horizontalPolicy() == QSizePolicy::Expanding;
    return kSpacing + std::max(widget.minimumWidth(), shrinks ? 0 : widget.sizeHint().width());
}

void addChoices(QMenu& menu, QComboBox& list) {
    menu.addSeparator();
    for (int i = 0; i < list.count(); ++i) {
        QAction* action = menu.addAction(menuText(list.itemText(i)), &list, [&list, i] { list.setCurrentIndex(i); });
        action->setCheckable(true);
        action->setChecked(i == list.currentIndex());
    }
    menu.addSeparator();
}

} // namespace

CrowdedRow::CrowdedRow(QWidget* parent)
    : QWidget(parent), m_layout(row({}, kSpacing)), m_overflowButton(toolButton("others", {}, WindowTr::tr("More"))) {
    QBoxLayout* whole = row({m_overflowButton}, kSpacing);
    whole->insertLayout(0, m_layout, 1);
    setLayout(whole);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_overflowButton->setObjectName("others");
    m_overflowButton->setMenu(new QMenu(this));
    m_overflowButton->hide();
    connect(m_overflowButton->menu(), &QMenu::aboutToShow, this, &CrowdedRow::fillMenu);
}

void CrowdedRow::add(QWidget* widget, int rank, int stretch) {
    Q_ASSERT(rank == kAlways || qobject_cast<QToolButton*>(widget) || qobject_cast<QComboBox*>(widget));
    m_layout->addWidget(widget, stretch);
    m_entries.push_back({widget, rank});
}

void CrowdedRow::addStretch() {
    m_layout->addStretch();
}

void CrowdedRow::clear() {
    m_entries.clear();
    removeAll(*m_layout);
}

void CrowdedRow::setWanted(QWidget* widget, bool wanted) {
    if (std::exchange(std::ranges::find(m_entries, widget, &Entry::widget)->wanted, wanted) != wanted)
        fit();
}

int CrowdedRow::widthFrom(int rank) const {
    int width = contentsMargins().left() + contentsMargins().right();
    for (const Entry& entry : m_entries)
        width += entry.wanted && entry.rank >= rank ? widthOf(*entry.widget) : 0;
    return width;
}

QSize CrowdedRow::minimumSizeHint() const {
    return {widthFrom(kAlways) + widthOf(*m_overflowButton), QWidget::minimumSizeHint().height()};
}

void CrowdedRow::fit() {
    std::vector<Entry> byRank(m_entries.rbegin(), m_entries.rend());
    std::ranges::stable_sort(byRank, {}, &Entry::rank);
    int excess = widthFrom(0) - width();
    const bool crowded = excess > 0 && isVisible();
    excess += widthOf(*m_overflowButton);
    for (const auto& [widget, rank, wanted] : byRank) {
        const bool overflows = wanted && crowded && excess > 0 && rank < kAlways;
        excess -= overflows ? widthOf(*widget) : 0;
        if (const bool shown = wanted && !overflows; shown != widget->isVisibleTo(this))
            widget->setVisible(shown);
    }
    setShown(*m_overflowButton, crowded);
}

void CrowdedRow::fillMenu() {
    QMenu& menu = *m_overflowButton->menu();
    menu.clear();
    for (const Entry& entry : m_entries) {
        if (!entry.wanted || entry.rank == kAlways || !entry.widget->isHidden())
            continue;
        if (auto* list = qobject_cast<QComboBox*>(entry.widget)) {
            addChoices(menu, *list);
            continue;
        }
        auto* button = static_cast<QToolButton*>(entry.widget);
        const QString label = menuText(button->accessibleName());
        if (button->menu()) {
            menu.addMenu(button->menu())->setText(label);
            continue;
        }
        QAction* action = menu.addAction(label, button, &QAbstractButton::click);
        action->setCheckable(button->isCheckable());
        action->setChecked(button->isChecked());
    }
}

bool CrowdedRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        fit();
    return QWidget::event(event);
}

} // namespace arcwise
