#include "lesson/slide/feature.h"

#include "base/tr.h"

namespace arcwise {
namespace {

std::map<int, std::unique_ptr<const Feature>>& featureTable() {
    static std::map<int, std::unique_ptr<const Feature>> table;
    return table;
}

} // namespace

const std::vector<const Feature*>& features() {
    static const std::vector<const Feature*> all = [] {
        std::vector<const Feature*> ordered;
        for (const auto& [order, feature] : featureTable())
            ordered.push_back(feature.get());
        return ordered;
    }();
    return all;
}

bool addFeature(int order, std::unique_ptr<const Feature> feature) {
    if (!featureTable().emplace(order, std::move(feature)).second)
        qFatal("Two features have the order %d", order);
    return true;
}

QStringList featureLosses(const Slide& before, const Slide& after) {
    QStringList names;
    if (!before.pins.isEmpty() && after.pins.isEmpty())
        names << Tr::tr("the pinned runs");
    else if (after.pins.size() < before.pins.size() && before.unknowns().isEmpty() && !after.unknowns().isEmpty())
        names << Tr::tr("the compared runs");
    for (const Feature* feature : features())
        names << feature->losses(before, after);
    return names;
}

QStringList allLosses(const Slide& before, const Slide& after) {
    QStringList names = featureLosses(before, after);
    const bool otherModel = before.scenario.model != after.scenario.model;
    if (!before.display.framing.isEmpty() && after.display.framing.isEmpty() &&
        (otherModel || changesFraming(before, after)))
        names << Tr::tr("the locked axes");
    if (otherModel && after.question.asks.size() < before.question.asks.size())
        names << Tr::tr("the quantities to find");
    if (before.display.controls && !after.display.controls)
        names << Tr::tr("the choice of sliders");
    return names;
}

bool changesFraming(const Slide& before, const Slide& after) {
    return std::ranges::any_of(features(), [&](const Feature* each) { return each->changesFraming(before, after); });
}

bool solvesAlike(Slide slide, const Slide& other) {
    slide.title = other.title;
    slide.notes = other.notes;
    slide.question = other.question;
    if (slide.display.layers != other.display.layers || slide.display.options != other.display.options)
        return false;
    slide.display = other.display;
    for (const Feature* feature : features())
        if (!feature->affectsSolving())
            feature->copy(other, slide);
    return slide == other;
}

} // namespace arcwise
