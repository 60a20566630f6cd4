// The command `models`.
#include "cli/command.h"
#include "models/registry.h"

#include <QJsonArray>

namespace arcwise {
namespace {

QJsonObject quantityJson(const Quantity& quantity) {
    return {{"id", quantity.id},
            {"symbol", plainSymbol(quantity.symbol)},
            {"unit", unitSymbol(quantity.unit)},
            {"label", quantity.label.text()}};
}

template <typename Quantities>
QJsonArray quantitiesJson(const Quantities& quantities) {
    QJsonArray json;
    for (const Quantity& quantity : quantities)
        json << quantityJson(quantity);
    return json;
}

QJsonObject modelJson(const Model& model) {
    QJsonArray parameters;
    for (const Parameter& parameter : model.parameters) {
        QJsonObject json = quantityJson(parameter);
        if (parameter.choices.empty()) {
            json["default"] = parameter.initial;
            json["domain"] = QJsonArray{parameter.domain.low, parameter.domain.high};
        } else {
            json["default"] = parameter.choices[static_cast<size_t>(parameter.initial)].id;
            json["choices"] = QJsonArray::fromStringList(idsOf(parameter.choices));
        }
        parameters << json;
    }
    return {{"aliases", quantitiesJson(model.aliases)},
            {"vectors", quantitiesJson(model.vectors)},
            {"id", model.id},
            {"name", model.name.text()},
            {"summary", model.summary.text()},
            {"parameters", parameters},
            {"channels", quantitiesJson(model.channels)},
            {"results", quantitiesJson(model.results)}};
}

QString modelText(const Model& model) {
    QList<QStringList> parameters;
    for (const Parameter& parameter : model.parameters)
        parameters << QStringList{parameter.id, parameter.label,
                                  parameter.choices.empty()
                                      ? parameter.text(parameter.initial, {})
                                      : parameter.choices[static_cast<size_t>(parameter.initial)].id,
                                  parameter.allowed()};
    for (const Alias& alias : model.aliases)
        parameters << QStringList{alias.id, alias.label, CommandTr::tr("instead of %1").arg(alias.standsFor.join(", ")),
                                  alias.allowed()};
    for (const VectorInput& vector : model.vectors)
        parameters << QStringList{
            vector.id, vector.label,
            CommandTr::tr("instead of %1").arg(vector.components[0] + ", " + vector.components[1]), "3i+5j"};
    const auto listed = [](const auto& quantities) {
        QList<QStringList> rows;
        for (const Quantity& quantity : quantities)
            rows << QStringList{quantity.id, quantity.label, unitSymbol(quantity.unit)};
        return alignedColumns(rows);
    };
    return model.id + ": " + model.summary + "\n\n" +
           CommandTr::tr("Parameters, with their defaults and allowed values:") + u'\n' + alignedColumns(parameters) +
           u'\n' + CommandTr::tr("Quantities that vary with time (channels):") + u'\n' + listed(model.channels) +
           u'\n' + CommandTr::tr("Results:") + u'\n' + listed(model.results);
}

Failure listModels(const QCommandLineParser& parser) {
    QStringList asked = parser.positionalArguments();
    if (asked.isEmpty())
        asked << modelIds();
    QJsonArray json;
    QStringList text;
    for (const QString& id : asked) {
        const Expected<SharedModel> model = modelArgument(parser, id);
        if (!model)
            return model.problem();
        json << modelJson(**model);
        text << modelText(**model);
    }
    printJsonOrText(parser, {{"models", json}}, text.join("\n\n"));
    return {};
}

} // namespace

Subcommand modelsCommand() {
    return {"models",
            CommandTr::tr("List the models with their parameters, channels and results"),
            "[MODEL] [--json]",
            {models().front().id, "--json"},
            {equationOption(), jsonOption()},
            listModels};
}

} // namespace arcwise
