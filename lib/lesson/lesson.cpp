#include "lesson/lesson.h"

#include "core/tr.h"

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

void carryThrow(const Slide& from, Slide& to) {
    const Scenario untouched = defaultScenario(from.model());
    const bool compared = !from.pins.isEmpty() || from.target || from.measurements;
    for (const Parameter& parameter : from.model().parameters)
        if (compared || from.scenario.value(parameter.id) != untouched.value(parameter.id))
            to.scenario = to.scenario.with(parameter.id, from.scenario.value(parameter.id));
    const QStringList common = among(idsOf(layersOf(from.model())), idsOf(layersOf(to.model()))) +
                               idsOf(chartLayers()) + idsOf(to.model().shortcuts);
    to.layers.removeIf([&](const QString& id) { return common.contains(id); });
    to.layers << among(from.layers, common);
    if (from.controls)
        to.controls = among(*from.controls, idsOf(to.model().parameters));
    if (from.fit)
        to.fit = among(*from.fit, idsOf(fittedQuantities(false)));
    to.options = from.options;
    to.pins = from.pins;
    to.charts = from.charts;
    to.target = from.target;
    to.wall = from.wall;
    to.measurements = from.measurements;
}

} // namespace

QStringList Slide::shownControls() const {
    return controls.value_or(primaryIds(model().parameters));
}

FitRequest Slide::fitRequest() const {
    FitRequest request = fitRequestFor(scenario, fit.value_or(QStringList{}));
    // A preset says where the throw was filmed. Any other g is a student's guess.
    for (const Preset& preset : model().presets)
        if (const Scenario there = scenario.with("gravity", -1).with(preset); there == scenario)
            request.expectedGravity = scenario.value("gravity");
    return request;
}

QStringList Slide::unknowns() const {
    if (inverse)
        return inverse->unknowns;
    return target && target->aim != Target::Aim::Free ? QStringList{"angle"} : QStringList{};
}

Slide defaultSlide(const Scenario& scenario) {
    return {.scenario = scenario,
            .charts = primaryIds(scenario.model->charts),
            .layers = primaryIds(layersOf(*scenario.model))};
}

Slide withModel(const Slide& slide, const Model& model) {
    Slide changed = defaultSlide(defaultScenario(model));
    changed.title = slide.title;
    changed.question = slide.question;
    changed.notes = slide.notes;
    if (model.thrown && slide.model().thrown)
        carryThrow(slide, changed);
    const bool chartsHidden = !slide.hidden.filter("chart:").isEmpty();
    for (const QString& item : idsOf(hideableItems(changed)))
        if (slide.hidden.contains(item) ||
            (chartsHidden && item.startsWith("chart:") && !slide.charts.contains(item.mid(6))))
            changed.hidden << item;
    return changed;
}

std::vector<Layer> layersOf(const Model& model) {
    std::vector<Layer> layers{
        {"velocity", Tr::tr("Velocity")}, {"acceleration", Tr::tr("Acceleration")}, {"strobe", Tr::tr("Strobe")}};
    if (!model.spatial)
        layers.insert(layers.begin() + 2, {"components", Tr::tr("Components")});
    layers.insert(layers.end(), model.layers.begin(), model.layers.end());
    if (model.thrown)
        layers.push_back({"envelope", Tr::tr("All within reach")});
    layers.push_back({"numbers", Tr::tr("Numbers"), true});
    return layers;
}

std::vector<Layer> chartLayers() {
    return {{"tangent", Tr::tr("Slope")}, {"area", Tr::tr("Area")}};
}

std::vector<ChartKind> allChartsOf(const Model& model) {
    std::vector<ChartKind> charts = model.charts;
    for (const Channel& channel : model.channels)
        if (channel.id != "t" && indexOf(charts, channel.id) < 0)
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
    std::vector<Choice> items{{"path", Tr::tr("The path")}};
    if (!slide.pins.isEmpty())
        items.push_back({"pins", Tr::tr("The pinned runs")});
    const std::vector<ChartKind> charts = allChartsOf(slide.model());
    for (const QString& id : slide.charts)
        if (const int index = indexOf(charts, id); index >= 0)
            items.push_back({"chart:" + id, Tr::tr("The chart: %1").arg(charts[index].label)});
    if (slide.sweep)
        items.push_back({"chart:sweep", Tr::tr("The sweep chart")});
    items.insert(items.end(), {{"results", Tr::tr("The results")}, {"derivation", Tr::tr("The derivation")}});
    return items;
}

} // namespace arcwise
