// Reading and writing a scenario as JSON, for a slide, a pin or a curve.
#include "base/tr.h"
#include "lesson/slide/slide_json.h"
#include "model/bodies.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"

namespace arcwise {
namespace {

QStringList sliderUnitNames() {
    QStringList names;
    for (const Unit unit : sliderUnits())
        names << unitSymbol(unit);
    return names;
}

/// Null on an error, which is recorded in the cursor.
SharedModel typedModelFrom(const JsonCursor& json, EquationSet::Kind kind) {
    EquationSet equationSet{.equations = {}, .kind = kind};
    for (const JsonCursor& line : json["equations"].items(kMostFormulaCharacters))
        equationSet.equations << line.text();
    const Expected<SharedModel> plain = typedModel(equationSet);
    if (!plain) {
        json["equations"].fail(placedIn(equationSet.equations, plain.problem()).message);
        return {};
    }
    for (const QString& id : json["sliders"].keys(idsOf(lettersOf(**plain)))) {
        const JsonCursor slider = json["sliders"][id];
        slider.keys({"from", "to", "unit"});
        EquationSet::Slider& read = equationSet.sliders[id];
        if (slider["unit"])
            read.unit = sliderUnits()[slider["unit"].choice(sliderUnitNames())];
        if (slider["from"] || slider["to"])
            read.range = Interval{slider["from"].number(kLetterDomain), slider["to"].number(kLetterDomain)};
        if (const Failure failure = read.range ? checkSliderRange(*read.range) : Failure{}) {
            slider.fail(failure->message);
            return {};
        }
    }
    return *typedModel(equationSet);
}

} // namespace

Scenario scenarioFrom(const JsonCursor& json, const Model* known) {
    const QString name = json["model"].text();
    const std::optional<EquationSet::Kind> kind = typedKindOf(name);
    if (!kind && (json["equations"] || json["sliders"]))
        json["equations"].fail(Tr::tr("only the models “custom” and “graph” can have equations and slider settings."));
    const SharedModel typed = kind ? typedModelFrom(json, *kind) : nullptr;
    const Expected<const Model*> found = typed ? typed.get() : known && known->id == name ? known : findModel(name);
    if (!found)
        json["model"].fail(found.problem().message);
    const Model& model = withBodiesFor(found ? **found : models().front(), json["values"].anyKeys());
    Scenario scenario = defaultScenario(model);
    const JsonCursor values = json["values"];
    for (const QString& id : values.keys(idsOf(model.parameters))) {
        const int index = indexOf(model.parameters, id);
        scenario.values[index] = values[id].value(model.parameters[index]);
    }
    for (const JsonCursor& surface : json["surfaces"].items(kMostSurfaces))
        scenario.surfaces << readPoints(surface, kMostSurfacePoints, {-1e9, 1e9});
    if (const Failure failure = checkSurfaces(scenario.surfaces))
        json["surfaces"].fail(failure->message);
    if (const Expected<Run> run = solve(scenario); !run)
        values.fail(run.problem().message);
    return scenario;
}

QJsonObject scenarioJson(const Scenario& scenario) {
    QJsonObject values = valuesJson(scenario);
    for (const Parameter& parameter : scenario.model->parameters)
        if (parameter.isRarelyStated && scenario.value(parameter.id) == parameter.initial)
            values.remove(parameter.id);
    QJsonObject json{{"model", scenario.model->id}, {"values", values}};
    QJsonArray surfaces;
    for (const Points& points : scenario.surfaces)
        surfaces.append(pointsJson(points));
    if (!surfaces.isEmpty())
        json["surfaces"] = surfaces;
    const std::optional<EquationSet>& equationSet = scenario.model->origin.equationSet;
    if (!equationSet)
        return json;
    json["equations"] = QJsonArray::fromStringList(equationSet->equations);
    QJsonObject sliders;
    for (auto each = equationSet->sliders.begin(); each != equationSet->sliders.end(); ++each) {
        QJsonObject slider =
            each->range ? QJsonObject{{"from", each->range->low}, {"to", each->range->high}} : QJsonObject{};
        if (each->unit)
            slider["unit"] = unitSymbol(*each->unit);
        sliders[each.key()] = slider;
    }
    json["sliders"] = sliders;
    return json;
}

QJsonObject valuesJson(const Scenario& scenario) {
    QJsonObject json;
    for (const Parameter& parameter : scenario.model->parameters) {
        const double value = scenario.value(parameter.id);
        json[parameter.id] = parameter.choices.empty() ? QJsonValue(value)
                                                       : QJsonValue(parameter.choices[static_cast<size_t>(value)].id);
    }
    return json;
}

} // namespace arcwise
