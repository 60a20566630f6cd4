// The command `spread`.
#include "analysis/spread.h"
#include "base/files.h"
#include "base/suggestions.h"
#include "cli/command.h"

#include <QJsonArray>

namespace arcwise {
namespace {

Expected<Spread> spreadArguments(const QCommandLineParser& parser, const Model& model) {
    const Expected<int> count = wholeOption(parser, "count", 10'000);
    const Expected<int> seed = wholeOption(parser, "seed", 1);
    if (!count || !seed)
        return (count ? seed : count).problem();
    if (*count == 0)
        return invalid(CommandTr::tr("count: fire at least one shot."));
    if (!parser.isSet("vary") || !parser.isSet("result"))
        return invalid(
            CommandTr::tr("Give the parameters that vary with --vary, and the result to measure with --result."));
    Spread spread{.result = parser.value("result"), .count = *count, .seed = static_cast<quint64>(*seed)};
    for (const QString& each : parser.values("vary")) {
        const QString id = each.section(u'=', 0, 0).trimmed();
        if (!each.contains(u'='))
            return invalid(CommandTr::tr("“%1” is not of the form NAME=VALUE.").arg(each));
        if (!model.settable(id))
            return unknownName(CommandTr::tr("parameter"), id, numericParameters(model));
        const Expected<double> deviation = namedValue(id, each.section(u'=', 1), model.settable(id)->unit);
        if (!deviation)
            return deviation.problem();
        spread.deviations[id] = *deviation;
    }
    if (parser.isSet("target") || parser.isSet("within")) {
        const Expected<Vec3> target = pointArgument("target", parser.value("target"));
        const Expected<double> reach =
            target ? namedValue("within", parser.value("within"), Unit::Metre) : target.problem();
        if (!reach)
            return reach.problem();
        spread.target = *target;
        spread.reach = *reach;
    }
    if (const Failure failure = checkSpread(model, spread))
        return *failure;
    return spread;
}

Failure fireShots(const QCommandLineParser& parser) {
    const Expected<Run> run = runArgument(parser);
    const Expected<Spread> spread = run ? spreadArguments(parser, run->model()) : run.problem();
    if (!spread)
        return spread.problem();
    Shots shots;
    fire(run->scenario, *spread, spread->count, shots);
    const std::optional<Statistics> statistics = statisticsOf(shots.results);
    if (!statistics)
        return unmet(CommandTr::tr("None of the shots has a value for %1.").arg(spread->result));
    if (Failure failure = parser.isSet("output")
                              ? putTable(shotsTable(run->scenario, *spread, shots), parser.value("output"))
                              : Failure{})
        return failure;
    const auto influences = influencesOn(run->scenario, *spread);
    const Unit unit = run->model().results[indexOf(run->model().results, spread->result)].unit;
    QJsonObject json;
    QList<QStringList> rows;
    const auto add = [&](const QString& key, std::optional<double> value, Unit in) {
        json[key] = numberOrNull(value);
        rows << QStringList{key, value ? Format{}.withUnit(Format{}.trimmed(*value, 8), in) : CommandTr::tr("none")};
    };
    add("count", statistics->count, Unit::None);
    add("left_out", spread->count - statistics->count, Unit::None);
    add("mean", statistics->mean, unit);
    add("sd", statistics->deviation, unit);
    add("standard_error", statistics->standardError(), unit);
    add("predicted_sd", influences ? std::optional(predictedDeviation(*influences)) : std::nullopt, unit);
    if (spread->target)
        add("hits", static_cast<double>(std::ranges::count(shots.hits, true)) / spread->count, Unit::None);
    json["quartiles"] = QJsonArray{statistics->quartiles[0], statistics->quartiles[1], statistics->quartiles[2]};
    QStringList quartiles;
    for (const double each : statistics->quartiles)
        quartiles << Format{}.given(each, unit);
    printJsonOrText(parser, json, alignedColumns(rows << QStringList{"quartiles", quartiles.join(", ")}));
    return {};
}

} // namespace

Subcommand spreadCommand() {
    return {"spread",
            CommandTr::tr("Fire many shots with random errors"),
            "MODEL [NAME=VALUE...] --vary NAME=SD... --result NAME [OPTION...]",
            {"projectile angle=30 --vary speed=0.5 --vary angle=2 --result range --count 100000",
             "drag --vary angle=1 --result range --count 500 --target 64,0 --within 0.5 -o shots.csv"},
            QList<QCommandLineOption>{
                {"vary", CommandTr::tr("A parameter's standard deviation; may be repeated"), "NAME=SD"},
                {"result", CommandTr::tr("The result to measure"), "NAME"},
                {"count", CommandTr::tr("The number of shots, up to ten million (default: 10000)"), "N"},
                {"seed", CommandTr::tr("The same seed always gives the same numbers"), "S"},
                {"target", CommandTr::tr("The position of the target"), "X,Y"},
                {"within", CommandTr::tr("The distance from the target that counts as a hit"), "DISTANCE"},
                {{"o", "output"}, CommandTr::tr("Also write every shot to a .csv or .xlsx file"), "FILE"},
                jsonOption()} +
                scenarioOptions(),
            fireShots};
}

} // namespace arcwise
