#include "lesson/slide/model_change.h"

#include "lesson/slide/asks.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/validation.h"
#include "model/bodies.h"

namespace arcwise {
namespace {

void carryLaunch(const Slide& from, Slide& to) {
    const Scenario defaults = defaultScenario(from.model());
    // Default values are replaced by the new model's defaults, unless a pin or a feature depends on them.
    const bool keepsAllValues = !from.pins.isEmpty() || std::ranges::any_of(features(), [&](const Feature* feature) {
        return feature->isOn(from);
    });
    for (const Parameter& parameter : from.model().parameters) {
        const double value = from.scenario.value(parameter.id);
        const Parameter* counterpart = parameter.role == Role::None ? nullptr : to.model().parameter(parameter.role);
        if (keepsAllValues || value != defaults.value(parameter.id))
            to.scenario = counterpart ? to.scenario.with(counterpart->id, counterpart->domain.clamp(value))
                                      : to.scenario.with(parameter.id, value);
    }
}

void carryFeatures(const Slide& from, Slide& to) {
    const QStringList common = among(idsOf(layersOf(from.model())), idsOf(layersOf(to.model()))) +
                               idsOf(chartLayers()) + idsOf(to.model().abilities.shortcuts);
    to.display.layers.removeIf([&](const QString& id) { return common.contains(id); });
    to.display.layers << among(from.display.layers, common);
    if (from.display.controls)
        to.display.controls = among(*from.display.controls, idsOf(settables(to.model())));
    // A newly typed variable or a new body gets its sliders.
    for (const QString& id : to.display.controls && (to.model().origin.equationSet || to.model().origin.alone)
                                 ? primaryIds(to.model().parameters)
                                 : QStringList{})
        if (!from.scenario.has(id))
            *to.display.controls << id;
    for (const Parameter& option : optionsOf(to.model()))
        if (from.display.options.contains(option.id))
            to.display.options[option.id] = from.display.options[option.id];
    const QStringList pictures = pictureIds(to.model(), from.display.charts + from.display.styles.keys());
    if (const QStringList charts = among(from.display.charts, pictures);
        charts.isEmpty() == from.display.charts.isEmpty())
        to.display.charts = charts;
    for (const QString& picture : among(from.display.framing.keys(), pictures))
        to.display.framing[picture] = from.display.framing[picture];
    for (const QString& picture : among(from.display.styles.keys(), pictures))
        to.display.styles[picture] = from.display.styles[picture];
    to.display.curveNames = from.display.curveNames;
    to.ownRun = from.ownRun;
    if (shareAStage(from.model(), to.model()))
        to.pins = from.pins;
    for (const Feature* feature : features()) {
        Slide carried = to;
        feature->carry(from, carried);
        if (!checkSlide(carried, &to))
            to = carried;
    }
}

/// Copies the slide's texts, question and hidden items to `changed`.
Slide withQuestionOf(const Slide& slide, Slide changed) {
    changed.title = slide.title;
    changed.notes = slide.notes;
    changed.question = slide.question;
    changed.question.versions.clear();
    changed.question.asks.removeIf([&](const QString& ask) { return !readAsk(ask, changed.model()); });
    const QStringList known = idsOf(hideableItems(slide));
    const QStringList present = idsOf(hideableItems(changed));
    changed.display.hidden = among(slide.display.hidden, present);
    // Hide the new model's charts, which could answer the question. As usual, they are revealed before the results.
    for (const QString& item : present)
        if (slide.asksFirst() && !known.contains(item) && !changed.display.hidden.contains(item)) {
            const qsizetype results = changed.display.hidden.indexOf(RevealItem{RevealItem::Kind::Results}.key());
            changed.display.hidden.insert(results < 0 ? changed.display.hidden.size() : results, item);
        }
    return changed;
}

} // namespace

Slide withModel(const Slide& slide, const Model& model) {
    Slide changed =
        defaultSlide(defaultScenario(model.origin.alone ? model : withBodies(model, slide.model().origin.bodyCount)));
    if (model.abilities.launch && slide.model().abilities.launch) {
        carryLaunch(slide, changed);
        carryFeatures(slide, changed);
    } else if ((model.origin.equationSet || slide.model().origin.equationSet) && shareAStage(model, slide.model())) {
        // Typed equations can be compared with any motion.
        changed.pins = slide.pins;
    }
    return withQuestionOf(slide, changed);
}

Slide withScenario(const Slide& slide, const Scenario& scenario) {
    Slide changed = defaultSlide(scenario);
    carryFeatures(slide, changed);
    if (!shareAStage(slide.model(), changed.model()))
        changed.display.framing.clear();
    return withQuestionOf(slide, changed);
}

} // namespace arcwise
