#include "lesson/lesson.h"

#include "core/tr.h"
#include "lesson/asks.h"
#include "lesson/feature.h"
#include "lesson/slide_json.h"
#include "lesson/validation.h"
#include "models/bodies.h"
#include "models/registry.h"

namespace arcwise {
namespace {

template <typename Items>
QStringList primaryIds(const Items& items) {
    QStringList ids;
    for (const auto& item : items)
        if (item.primary)
            ids << item.id;
    return ids;
}

QStringList among(QStringList ids, const QStringList& allowed) {
    ids.removeIf([&](const QString& id) { return !allowed.contains(id); });
    return ids;
}

void carryLaunch(const Slide& from, Slide& to) {
    const Scenario untouched = defaultScenario(from.model());
    // Untouched values give way to the new model's own, unless something on the slide rests on them.
    const bool compared = std::ranges::any_of(features(), [&](const Feature* feature) { return feature->isOn(from); });
    for (const Parameter& parameter : from.model().parameters) {
        const double value = from.scenario.value(parameter.id);
        const Parameter* twin = parameter.role == Role::None ? nullptr : to.model().parameter(parameter.role);
        if (compared || value != untouched.value(parameter.id))
            to.scenario =
                twin ? to.scenario.with(twin->id, twin->domain.clamp(value)) : to.scenario.with(parameter.id, value);
    }
}

void carryFeatures(const Slide& from, Slide& to) {
    const QStringList common = among(idsOf(layersOf(from.model())), idsOf(layersOf(to.model()))) +
                               idsOf(chartLayers()) + idsOf(to.model().shortcuts);
    to.layers.removeIf([&](const QString& id) { return common.contains(id); });
    to.layers << among(from.layers, common);
    if (from.controls)
        to.controls = among(*from.controls, idsOf(settables(to.model())));
    // A letter that has just been typed, or a new body, wants its sliders.
    for (const QString& id :
         to.controls && (to.model().recipe || to.model().alone) ? primaryIds(to.model().parameters) : QStringList{})
        if (!from.scenario.has(id))
            *to.controls << id;
    for (const Parameter& option : optionsOf(to.model()))
        if (from.options.contains(option.id))
            to.options[option.id] = from.options[option.id];
    if (const QStringList charts = among(from.charts, idsOf(allChartsOf(to.model())));
        charts.isEmpty() == from.charts.isEmpty())
        to.charts = charts;
    for (const QString& picture : among(from.framing.keys(), pictureIds(to.model())))
        to.framing[picture] = from.framing[picture];
    for (const Feature* feature : features()) {
        Slide carried = to;
        feature->carry(from, carried);
        if (!checkSlide(carried, &to))
            to = carried;
    }
}

/// Gives `changed` the slide's words, and hides on it what the slide hides.
Slide asking(const Slide& slide, Slide changed) {
    changed.title = slide.title;
    changed.question = slide.question;
    changed.notes = slide.notes;
    changed.answer = slide.answer;
    changed.answerWhen = slide.answerWhen;
    changed.answerOtherwise = slide.answerOtherwise;
    changed.choices = slide.choices;
    changed.asks = slide.asks;
    changed.asks.removeIf([&](const QString& ask) { return !readAsk(ask, changed.model()); });
    const QStringList known = idsOf(hideableItems(slide));
    const QStringList present = idsOf(hideableItems(changed));
    changed.hidden = among(slide.hidden, present);
    // The new model's own charts must not answer the question. They come before the results, as usual.
    for (const QString& item : present)
        if (slide.asksFirst() && !known.contains(item) && !changed.hidden.contains(item)) {
            const qsizetype results = changed.hidden.indexOf(RevealItem{RevealItem::Kind::Results}.key());
            changed.hidden.insert(results < 0 ? changed.hidden.size() : results, item);
        }
    return changed;
}

} // namespace

QStringList Slide::shownControls() const {
    return controls.value_or(primaryIds(model().parameters));
}

FitRequest Slide::fitRequest() const {
    FitRequest request = fitRequestFor(scenario, fit.value_or(QStringList{}));
    // A preset says where the throw was filmed. Any other g is a student's guess.
    for (const Preset& preset : model().presets)
        if (const Scenario there = scenario.with(Role::Gravity, -1).with(preset); there == scenario)
            request.expectedGravity = scenario.value(Role::Gravity);
    return request;
}

QStringList Slide::unknowns() const {
    const bool aimed = target && target->aim != Target::Aim::Free;
    const QStringList asked = inverse ? inverse->unknowns
                              : aimed ? QStringList{model().idOf(Role::LaunchAngle)}
                                      : QStringList{};
    QStringList ids = asked;
    // What is found one way is found the other way too.
    for (const Alias& alias : model().aliases)
        if (asked.contains(alias.id))
            ids << alias.standsFor;
        else if (!among(alias.standsFor, asked).isEmpty())
            ids << alias.id;
    ids.removeDuplicates();
    return ids;
}

QStringList Slide::fittedParameters() const {
    QStringList ids;
    for (const Parameter& fitted : fit&& measurements ? fittedQuantities(scenario) : std::vector<Parameter>{})
        if (const Parameter* own =
                fitted.role == Role::None ? model().settable(fitted.id) : model().parameter(fitted.role);
            own && !fit->contains(fitted.id))
            ids << own->id;
    return ids;
}

QStringList Slide::statedParameters() const {
    const QStringList asked = inverse ? inverse->unknowns : QStringList{};
    const QStringList offered = shownControls();
    QStringList ids = among(unknowns(), idsOf(model().parameters)) + offered;
    for (const Alias& used : model().aliases)
        for (const Alias& alias : model().aliases)
            if (alias.standsFor == used.standsFor && (asked + offered).contains(used.id))
                ids << alias.id;
    return ids;
}

bool Slide::asksFirst() const {
    return !hidden.isEmpty() && !among(hidden, idsOf(hideableItems(*this))).isEmpty();
}

RevealItems Slide::revealOrder() const {
    RevealItems order;
    const QStringList present = hidden.isEmpty() ? QStringList{} : idsOf(hideableItems(*this));
    for (const QString& key : hidden)
        if (const std::optional<RevealItem> item = RevealItem::fromKey(key);
            item && present.contains(key) && !order.contains(*item))
            order << *item;
    if (posesQuestion() && !order.contains(RevealItem{RevealItem::Kind::Results}))
        for (const RevealItem::Kind kind : {RevealItem::Kind::Derivation, RevealItem::Kind::Results})
            if (!order.contains(RevealItem{kind}))
                order << RevealItem{kind};
    return order;
}

Lesson blankLesson() {
    return {.slides = {defaultSlide(defaultScenario(models().front()))}};
}

Slide defaultSlide(const Scenario& scenario) {
    return {.scenario = scenario,
            .charts = primaryIds(scenario.model->charts),
            .layers = primaryIds(layersOf(*scenario.model))};
}

Slide withModel(const Slide& slide, const Model& model) {
    Slide changed = defaultSlide(defaultScenario(model.alone ? model : withBodies(model, slide.model().bodyCount)));
    if (model.thrown && slide.model().thrown) {
        carryLaunch(slide, changed);
        carryFeatures(slide, changed);
    } else if ((model.recipe || slide.model().recipe) && model.spatial == slide.model().spatial) {
        // Typed equations can be compared with any motion.
        changed.pins = slide.pins;
    }
    return asking(slide, changed);
}

Slide withScenario(const Slide& slide, const Scenario& scenario) {
    Slide changed = defaultSlide(scenario);
    carryFeatures(slide, changed);
    if (slide.model().spatial != changed.model().spatial)
        changed.framing.clear();
    return asking(slide, changed);
}

std::vector<Layer> layersOf(const Model& model) {
    std::vector<Layer> layers{{kVelocityLayer, Tr::tr("Velocity")},
                              {kAccelerationLayer, Tr::tr("Acceleration")},
                              {kStrobeLayer, Tr::tr("Strobe")}};
    if (!model.spatial)
        layers.insert(layers.begin() + 2, {kComponentsLayer, Tr::tr("Components")});
    layers.insert(layers.end(), model.layers.begin(), model.layers.end());
    if (model.thrown)
        layers.push_back({kEnvelopeLayer, Tr::tr("All within reach")});
    layers.push_back({kNumbersLayer, Tr::tr("Numbers"), true});
    return layers;
}

std::vector<Layer> chartLayers() {
    return {{kTangentLayer, Tr::tr("Slope")}, {kAreaLayer, Tr::tr("Area")}};
}

std::vector<ChartKind> allChartsOf(const Model& model) {
    std::vector<ChartKind> charts = model.charts;
    for (const Channel& channel : model.channels)
        if (channel.role != Role::Time && indexOf(charts, channel.id) < 0)
            charts.push_back({channel.id, channel.label, {channel.id}});
    return charts;
}

Parameter strobeOption() {
    return numberParameter({.id = "strobe_interval",
                            .symbol = "Δt",
                            .unit = Unit::Second,
                            .label = Tr::tr("Strobe interval"),
                            .hue = Hue::Other,
                            .initial = 0.25,
                            .domain = {1e-6, 1e12},
                            .slider = {0.02, 2},
                            .logarithmic = true});
}

std::vector<Parameter> optionsOf(const Model& model) {
    std::vector<Parameter> options{strobeOption()};
    for (const Shortcut& shortcut : model.shortcuts)
        for (const Parameter& option : shortcut.options)
            if (indexOf(options, option.id) < 0)
                options.push_back(option);
    return options;
}

std::vector<Choice> hideableItems(const Slide& slide) {
    using enum RevealItem::Kind;
    std::vector<Choice> items{{RevealItem{Path}.key(), Tr::tr("The path")}};
    const std::vector<ChartKind> charts = allChartsOf(slide.model());
    const auto addFeatures = [&](bool beforeCharts) {
        for (const arcwise::Feature* feature : features())
            if (const auto own = feature->hideable(slide); own && (own->item.kind != Chart) == beforeCharts)
                items.push_back({own->item.key(), own->label});
    };
    addFeatures(true);
    for (const QString& id : slide.charts)
        if (const int index = indexOf(charts, id); index >= 0)
            items.push_back({RevealItem::chart(id).key(), Tr::tr("The chart: %1").arg(charts[index].label)});
    addFeatures(false);
    items.insert(items.end(), {{RevealItem{Results}.key(), Tr::tr("The results")},
                               {RevealItem{Derivation}.key(), Tr::tr("The derivation")}});
    return items;
}

} // namespace arcwise
