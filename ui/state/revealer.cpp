#include "state/revealer.h"

namespace arcwise {

bool Revealer::step(const RevealPlan& plan, bool forwards) {
    const std::optional<Revealed> next = forwards ? plan.next(m_revealed) : plan.previous(m_revealed);
    m_revealed = next.value_or(m_revealed);
    return next.has_value();
}

void Revealer::followEdit(const Slide& before, const Slide& after, bool questionOpen) {
    const RevealItems known = before.revealOrder();
    for (const RevealItem& item : after.revealOrder()) {
        const bool morePins = item.kind == RevealItem::Kind::Pins && after.pins.size() > before.pins.size();
        if (known.contains(item) && !morePins)
            continue;
        m_revealed.items.removeAll(item);
        if (!questionOpen)
            m_revealed.items << item;
    }
    if (after.question.asks != before.question.asks)
        restartWorking();
}

void Revealer::noteLeaving(int slide, bool answered) {
    if (answered)
        m_answered << slide;
    else
        m_answered.remove(slide);
}

} // namespace arcwise
