#include "lesson/features/other_models.h"

#include "lesson/features/support.h"
#include "lesson/slide/edits.h"
#include "lesson/slide/model_change.h"
#include "lesson/slide/slide_json.h"
#include "lesson/slide/validation.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"

namespace arcwise {
namespace {

constexpr int kMostOtherModels = 16;

struct OtherModels {
    /// One for each model, the latest last. They have no text, and no other models of their own.
    QList<Slide> slides;

    friend bool operator==(const OtherModels&, const OtherModels&) = default;
};

QList<Slide> otherModelsOn(const Slide& slide) {
    const auto& others = slide.part<OtherModels>();
    return others ? others->slides : QList<Slide>{};
}

void setOtherModels(Slide& slide, const QList<Slide>& others) {
    if (others.isEmpty())
        removeOtherModels(slide);
    else
        slide.part<OtherModels>() = OtherModels{others.last(std::min<qsizetype>(others.size(), kMostOtherModels))};
}

class OtherModelsFeature : public PartFeature<OtherModels> {
public:
    bool suitsGraphs() const override { return true; }
    QStringList losses(const Slide& /*before*/, const Slide& /*after*/) const override { return {}; }
    bool affectsSolving() const override { return false; }
    QStringList keys() const override { return {"other_models"}; }

    void read(const JsonCursor& json, Slide& slide) const override {
        QList<Slide> others;
        for (const JsonCursor& other : json["other_models"].items(kMostOtherModels)) {
            if (other["other_models"])
                other["other_models"].fail(Tr::tr("it is allowed only at the top level of a slide."));
            else
                others << readSlide(other);
        }
        setOtherModels(slide, others);
    }

    void write(const Slide& slide, QJsonObject& json) const override {
        QJsonArray others;
        for (const Slide& other : otherModelsOn(slide))
            others << slideJson(other);
        json["other_models"] = others;
    }
};

void copyTexts(const Slide& from, Slide& to) {
    const Question own = std::exchange(to.question, from.question);
    to.question.asks = own.asks;
    to.question.versions = own.versions;
    to.title = from.title;
    to.notes = from.notes;
}

template <typename Wanted>
const Slide* latestOf(const QList<Slide>& others, const Wanted& wanted) {
    const auto found = std::find_if(others.rbegin(), others.rend(), wanted);
    return found == others.rend() ? nullptr : &*found;
}

const Slide* keptFor(const QList<Slide>& others, const Model& model) {
    return latestOf(others, [&](const Slide& other) { return other.model().id == model.id; });
}

const Slide* latestThrowOf(const QList<Slide>& others) {
    return latestOf(others, [](const Slide& other) { return other.model().abilities.launch; });
}

Slide firstVisitTo(const Model& model, const Slide& slide) {
    Slide changed = withModel(slide, model);
    if (model.origin.equationSet)
        resetValues(changed);
    return changed;
}

bool isUntouched(Slide kept) {
    const Model& model =
        kept.model().origin.equationSet ? firstTypedModel(kept.model().origin.equationSet->kind) : kept.model();
    Slide defaults = defaultSlide(defaultScenario(model));
    resetValues(defaults);
    kept.display.hidden.clear();
    return !model.origin.alone && kept == defaults;
}

bool hasCounterpart(const Model& model, const Parameter& parameter) {
    return indexOf(model.parameters, parameter.id) >= 0 ||
           (parameter.role != Role::None && model.parameter(parameter.role) != nullptr);
}

bool includesRun(const QList<Pin>& pins, const Pin& pin) {
    return std::ranges::count(pins, pin.scenario, &Pin::scenario) > 0;
}

void addAsks(Slide& slide, const QStringList& asks) {
    for (const QString& ask : asks)
        if (slide.question.asks.size() < kMostAsks)
            setListed(slide.question.asks, ask, true);
}

/// The stored slide, with the current texts and any pins and asks that have been added since.
Slide resumed(const Slide& kept, const Slide& current) {
    const Slide carried = withModel(current, kept.model());
    Slide slide = kept;
    copyTexts(current, slide);
    addAsks(slide, carried.question.asks);
    for (const Pin& pin : carried.pins)
        if (!includesRun(kept.pins, pin) && slide.pins.size() < kMostPins)
            slide.pins << pin;
    // The teacher has since changed what is hidden.
    if (withModel(kept, current.model()).display.hidden != current.display.hidden) {
        slide.display.hidden = carried.display.hidden;
        hideNewItems(slide, carried, true);
    }
    return slide;
}

/// All throws share one launch, so `kept` supplies only what `current` cannot hold.
Slide resumedThrow(const Slide& kept, const Slide& current, const Model& model) {
    Slide slide = withModel(current, model);
    const auto tryChange = [&slide](const std::function<void(Slide&)>& change) {
        Slide changed = slide;
        change(changed);
        if (!checkSlide(changed, &slide))
            slide = changed;
    };
    tryChange([&](Slide& changed) {
        for (const Parameter& parameter : kept.model().parameters)
            if (!hasCounterpart(current.model(), parameter))
                changed.scenario = changed.scenario.with(parameter.id, kept.scenario.value(parameter.id));
    });
    if (slide.pins.isEmpty())
        slide.pins = kept.pins;
    for (const Feature* feature : features())
        if (feature->isOn(kept) && !feature->isOn(slide))
            tryChange([&](Slide& changed) { feature->copy(kept, changed); });
    addAsks(slide, kept.question.asks);
    return slide;
}

/// Removes from a stored throw whatever the shown throw now holds. Returns whether anything is left.
bool keepOnlyWhatDiffers(Slide& kept, const Slide& shown) {
    const Slide bare = defaultSlide(defaultScenario(kept.model()));
    for (const Feature* feature : features())
        if (feature->isOn(shown))
            feature->copy(bare, kept);
    if (!shown.pins.isEmpty())
        kept.pins.clear();
    kept.question.asks.removeIf([&](const QString& ask) { return shown.question.asks.contains(ask); });
    const auto isOwnValue = [&](const Parameter& parameter) {
        return kept.scenario.value(parameter.id) != bare.scenario.value(parameter.id) &&
               !(hasCounterpart(shown.model(), parameter) && hasCounterpart(models().front(), parameter));
    };
    return !kept.question.asks.isEmpty() || !kept.pins.isEmpty() ||
           std::ranges::any_of(kept.model().parameters, isOwnValue) ||
           std::ranges::any_of(features(), [&](const Feature* feature) { return feature->isOn(kept); });
}

/// Removes an unpinned run from the stored slides too, or it would return with another model.
void unpinEverywhere(const Slide& before, Slide& after) {
    QList<Slide> others = otherModelsOn(after);
    for (Slide& other : others)
        other.pins.removeIf(
            [&](const Pin& pin) { return includesRun(before.pins, pin) && !includesRun(after.pins, pin); });
    setOtherModels(after, others);
}

const bool otherModelsAdded = addFeature<OtherModelsFeature>(200);

} // namespace

Slide withModelRestored(const Slide& slide, const Model& model) {
    const QList<Slide> others = otherModelsOn(slide);
    Slide current = slide;
    removeOtherModels(current);
    if (const Slide* lastThrow = latestThrowOf(others);
        lastThrow && model.abilities.launch && !current.model().abilities.launch)
        current = resumed(*lastThrow, current);
    if (current.model().id == model.id)
        return current;
    const Slide* kept = keptFor(others, model);
    if (!kept)
        return firstVisitTo(model, current);
    return model.abilities.launch ? resumedThrow(*kept, current, model) : resumed(*kept, current);
}

QStringList updateOtherModels(const Slide& before, Slide& after) {
    if (after.model().id == before.model().id) {
        if (after.pins.size() < before.pins.size() && after.scenario.model == before.scenario.model)
            unpinEverywhere(before, after);
        return {};
    }
    QList<Slide> others = otherModelsOn(before);
    QStringList lost;
    if (const Slide* replaced = keptFor(others, after.model())) {
        if (!before.model().abilities.launch || !after.model().abilities.launch)
            lost = featureLosses(*replaced, after);
        if (replaced->model().origin.equationSet != after.model().origin.equationSet)
            lost << Tr::tr("your earlier equations");
    }
    others.removeIf([&](const Slide& other) { return other.model().id == after.model().id; });

    Slide previous = before;
    removeOtherModels(previous);
    copyTexts(Slide{previous.scenario}, previous);
    // Even an unchanged throw is stored if it must supersede an older one.
    if (!isUntouched(previous) || (previous.model().abilities.launch && latestThrowOf(others)))
        others << previous;
    QList<Slide> needed;
    for (Slide other : others)
        if (!other.model().abilities.launch || !after.model().abilities.launch || keepOnlyWhatDiffers(other, after))
            needed << other;
    setOtherModels(after, needed);
    return lost;
}

Slide lastSeenWith(const Slide& slide, const Model& model) {
    const QList<Slide> others = otherModelsOn(slide);
    const Slide* kept = !model.abilities.launch          ? keptFor(others, model)
                        : slide.model().abilities.launch ? nullptr
                                                         : latestThrowOf(others);
    return kept ? *kept : slide;
}

void removeOtherModels(Slide& slide) {
    slide.part<OtherModels>().reset();
}

} // namespace arcwise
