#include "lesson/reveals.h"

#include <algorithm>
#include <array>

namespace arcwise {

namespace {

/// In the order of the kinds. Those that end in a colon are followed by an id.
constexpr std::array kRevealKeys{"path", "pins", "chart:", "results", "derivation", "feature:"};

bool isDerivation(const RevealItem& item) {
    return item.kind == RevealItem::Kind::Derivation;
}

} // namespace

QString RevealItem::key() const {
    return kRevealKeys[static_cast<size_t>(kind)] + id;
}

std::optional<RevealItem> RevealItem::fromKey(const QString& key) {
    const qsizetype idStart = key.contains(u':') ? key.indexOf(u':') + 1 : key.size();
    const auto found = std::find(kRevealKeys.begin(), kRevealKeys.end(), key.left(idStart));
    if (found == kRevealKeys.end())
        return {};
    return RevealItem{static_cast<Kind>(found - kRevealKeys.begin()), key.mid(idStart)};
}

bool RevealPlan::shows(const Revealed& revealed, const RevealItem& item) const {
    return revealed.items.contains(item) || (isDerivation(item) && revealed.lines >= derivationLines);
}

int RevealPlan::stepsIn(const Revealed& revealed) const {
    int steps = 0;
    for (const RevealItem& item : order)
        if (isDerivation(item))
            steps += shows(revealed, item) ? derivationLines : revealed.lines;
        else
            steps += shows(revealed, item) ? 1 : 0;
    return steps;
}

Revealed RevealPlan::after(int steps) const {
    Revealed revealed;
    for (const RevealItem& item : order) {
        const int needed = isDerivation(item) ? derivationLines : 1;
        if (steps < needed) {
            revealed.lines = isDerivation(item) ? std::max(0, steps) : 0;
            break;
        }
        revealed.items << item;
        steps -= needed;
    }
    return revealed;
}

std::optional<Revealed> RevealPlan::next(Revealed revealed) const {
    for (const RevealItem& item : order) {
        if (shows(revealed, item))
            continue;
        if (!isDerivation(item) || ++revealed.lines == derivationLines)
            revealed.items << item;
        return revealed;
    }
    return {};
}

std::optional<Revealed> RevealPlan::previous(Revealed revealed) const {
    for (auto item = order.rbegin(); item != order.rend(); ++item) {
        const int shown = RevealPlan{{*item}, derivationLines}.stepsIn(revealed);
        if (shown == 0)
            continue;
        revealed.items.removeAll(*item);
        if (isDerivation(*item))
            revealed.lines = shown - 1;
        return revealed;
    }
    return {};
}

} // namespace arcwise
