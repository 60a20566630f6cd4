// The command `solve`.
#include "algebra/amount.h"
#include "analysis/clearance.h"
#include "analysis/goals.h"
#include "analysis/inverse/inverse_solver.h"
#include "analysis/moments.h"
#include "base/suggestions.h"
#include "cli/command.h"
#include "lesson/slide/contribution.h"
#include "lesson/slide/slide_json.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace arcwise {
namespace {

struct SolveAnswer {
    Run run;
    std::optional<Wall> wall;
    std::optional<double> clearance = {};
    std::vector<State> states = {};

    std::vector<Reading> results() const {
        std::vector<Reading> all;
        for (const Quantity& quantity : run.model().results)
            all.push_back({quantity, run.result(quantity.id)});
        if (wall)
            all.push_back({clearanceQuantity(), clearance});
        return all;
    }
};

Expected<When> whenArgument(const QString& text, const Model& model) {
    if (!text.contains(u'='))
        return invalid(CommandTr::tr("“%1” is not of the form NAME=VALUE.").arg(text));
    return readWhen(text.section(u'=', 0, 0).trimmed(), text.section(u'=', 1), model);
}

/// RESULT=VALUE, PARAMETER=FORMULA, or CHANNEL=VALUE at CHANNEL=VALUE.
Expected<Goal> givenGoal(const QString& text, const Model& model) {
    const QStringList parts = text.split(QRegularExpression(R"(\s+at\s+)"));
    const bool isState = parts.size() == 2;
    Goal goal{isState ? Goal::Kind::State : Goal::Kind::Result, text.section(u'=', 0, 0).trimmed()};
    if (!parts[0].contains(u'=') || parts.size() > 2)
        return invalid(CommandTr::tr("“%1” is not of the form NAME=VALUE.").arg(text));
    const Parameter* parameter =
        isState || goalResultIds(model).contains(goal.result) ? nullptr : model.settable(goal.result);
    const bool isRelation = parameter && !parseValue(text.section(u'=', 1), parameter->unit);
    if (!isState && indexOf(model.channels, goal.result) >= 0 && !isRelation &&
        !goalResultIds(model).contains(goal.result))
        return invalid(CommandTr::tr("%1 changes during the motion, so give a time or a point: “%2 at t=1”.")
                           .arg(goal.result, text));
    if (parameter && !isRelation)
        return invalid(CommandTr::tr("%1 is a parameter, so write “%2” without --given.").arg(goal.result, text));
    if (!quantityOf(goal, model))
        return unknownName(isState ? CommandTr::tr("channel") : CommandTr::tr("result"), goal.result,
                           isState ? idsOf(model.channels) : idsOf(model.results));
    if (isState) {
        const Expected<When> moment = whenArgument(parts[1], model);
        if (!moment)
            return moment.problem();
        std::tie(goal.at, goal.atValue, goal.atFormula) = std::tie(moment->channel, moment->value, moment->formula);
    }
    return withRightSide(goal, parts[0].section(u'=', 1), model);
}

Expected<SolveAnswer> answerFor(const Run& onGround, const QCommandLineParser& parser) {
    const Expected<Run> seen = runSeenByObserver(parser, onGround);
    if (!seen)
        return seen.problem();
    const Run& run = *seen;
    const Expected<std::optional<Wall>> wall = wallArgument(parser, run.model());
    if (!wall)
        return wall.problem();
    SolveAnswer answer{run, *wall, *wall ? clearanceOf(onGround, **wall) : std::nullopt};
    if (answer.wall && !answer.clearance)
        answer.run.motion.notes << CommandTr::tr("The ball never reaches the wall, so there is no clearance.");
    for (const QString& moment : parser.values("at")) {
        const Expected<When> asked = whenArgument(moment, run.model());
        if (!asked)
            return asked.problem();
        const Expected<std::vector<State>> states = statesWhere(run, *asked);
        if (!states)
            return states.problem();
        if (states->empty())
            answer.run.motion.notes << CommandTr::tr("The motion never has %1.").arg(moment);
        answer.states.insert(answer.states.end(), states->begin(), states->end());
    }
    std::ranges::sort(answer.states, {}, &State::t);
    return answer;
}

QJsonObject answerJson(const SolveAnswer& answer) {
    const Run& run = answer.run;
    QJsonObject results;
    for (const auto& [quantity, value, exact] : answer.results())
        results[quantity.id] = numberOrNull(value);
    const auto stateJson = [&](const State& state) {
        QJsonObject json;
        for (int i = 0; i < std::ssize(run.model().channels); ++i)
            json[run.model().channels[i].id] = run.channel(i, state);
        return json;
    };
    QJsonArray states;
    QJsonArray impacts;
    for (const State& state : answer.states)
        states << stateJson(state);
    for (const Impact& impact : run.motion.impacts)
        impacts << stateJson(impact.before);
    return {{"model", run.model().id},
            {"parameters", valuesJson(run.scenario)},
            {"end", endingId(run.motion.ending)},
            {"results", results},
            {"states", states},
            {"impacts", impacts},
            {"notes", QJsonArray::fromStringList(run.motion.notes + run.motion.asides)}};
}

QString answerText(const SolveAnswer& answer, const QStringList& unknowns) {
    const Run& run = answer.run;
    const auto row = [](const Quantity& quantity, std::optional<double> value) {
        const Format format;
        return QStringList{quantity.id, value && !std::isnan(*value)
                                            ? format.withUnit(format.trimmed(*value, 10), quantity.unit)
                                            : CommandTr::tr("none")};
    };
    QList<QStringList> rows;
    for (const QString& id : unknowns)
        rows << row(*run.model().settable(id), run.scenario.value(id));
    for (const auto& [quantity, value, exact] : answer.results())
        rows << row(quantity, value);
    QString text = run.model().id + ": " + endingId(run.motion.ending) + u'\n' + alignedColumns(rows);
    for (const State& state : answer.states) {
        rows.clear();
        for (int i = 0; i < std::ssize(run.model().channels); ++i)
            rows << row(run.model().channels[i], run.channel(i, state));
        text += u'\n' + alignedColumns(rows);
    }
    rows = {{CommandTr::tr("impact")}};
    for (const Impact& impact : run.motion.firstFlight ? run.motion.impacts : std::vector<Impact>{}) {
        rows << QStringList{QString::number(rows.size())};
        for (int i = 0; i < 5; ++i) {
            if (rows.size() == 2)
                rows.first() << run.model().channels[i].id;
            rows.last() << Format{}.trimmed(run.channel(i, impact.before), 10);
        }
    }
    if (rows.size() > 1)
        text += u'\n' + alignedColumns(rows);
    for (const QString& note : run.motion.notes + run.motion.asides)
        text += note + u'\n';
    return text;
}

Failure findUnknowns(const QCommandLineParser& parser, const Scenario& scenario, const Inverse& inverse) {
    const Expected<InverseAnswer> found = solveInverse(scenario, inverse, {.digits = 6});
    if (!found && found.problem().kind == Problem::Kind::Invalid)
        return found.problem();
    QJsonArray json;
    QStringList text;
    for (const Run& run : found ? found->solutions : std::vector<Run>{}) {
        const Expected<SolveAnswer> answer = answerFor(run, parser);
        if (!answer)
            return answer.problem();
        json << answerJson(*answer);
        text << answerText(*answer, inverse.unknowns);
    }
    printJsonOrText(parser, {{"solutions", json}}, text.join(u'\n'));
    if (json.isEmpty())
        return found ? unmet(found->miss) : found.problem();
    return {};
}

Failure solveScenario(const QCommandLineParser& parser) {
    const Expected<Scenario> scenario = scenarioArgument(parser);
    if (!scenario)
        return scenario.problem();
    const Expected<Inverse> inverse = inverseArguments(parser, *scenario->model);
    if (!inverse)
        return inverse.problem();
    if (parser.isSet("find"))
        return findUnknowns(parser, *scenario, *inverse);
    if (!inverse->goals.isEmpty())
        return invalid(CommandTr::tr("Give the unknown parameter with --find."));
    const Expected<Run> run = solve(*scenario);
    const Expected<SolveAnswer> answer = run ? answerFor(*run, parser) : run.problem();
    if (!answer)
        return answer.problem();
    printJsonOrText(parser, answerJson(*answer), answerText(*answer, {}));
    return {};
}

} // namespace

Expected<Inverse> inverseArguments(const QCommandLineParser& parser, const Model& model) {
    Inverse inverse{parser.values("find").join(u',').split(u',', Qt::SkipEmptyParts)};
    for (const QString& given : parser.values("given")) {
        const Expected<Goal> goal = givenGoal(given, model);
        if (!goal)
            return goal.problem();
        inverse.goals << *goal;
        if (goal->kind == Goal::Kind::Result && !goalResultIds(model).contains(goal->result) &&
            !inverse.unknowns.contains(goal->result))
            inverse.unknowns << goal->result;
    }
    for (const QString& point : parser.values("through")) {
        if (point.count(u',') != 1)
            return invalid(CommandTr::tr("through: write the point as X,Y with decimal points, such as 10,2.44."));
        const Expected<Vec3> place = pointArgument("through", point);
        if (!place)
            return place.problem();
        inverse.goals << Goal{.kind = Goal::Kind::Through, .point = *place};
    }
    for (const QString& result : parser.values("maximize"))
        inverse.goals << Goal{Goal::Kind::Maximum, result};
    for (const QString& result : parser.values("minimize"))
        inverse.goals << Goal{Goal::Kind::Minimum, result};
    const Expected<std::optional<Wall>> wall = wallArgument(parser, model);
    if (!wall)
        return wall.problem();
    if (!*wall && std::ranges::count(inverse.goals, clearanceQuantity().id, &Goal::result) > 0)
        return invalid(CommandTr::tr("The clearance needs a wall: give --wall X,HEIGHT."));
    return withWall(inverse, *wall);
}

QList<QCommandLineOption> problemOptions() {
    return {{"find", CommandTr::tr("Up to three unknown parameters"), "NAME[,NAME...]"},
            {"given",
             CommandTr::tr("A known result, a relation such as b_speed=speed, or a value at a given time or point such "
                           "as “y=5 at t=1”; may be repeated"),
             "NAME=VALUE"},
            {"through", CommandTr::tr("A point that the trajectory passes through; may be repeated"), "X,Y"},
            {"maximize", CommandTr::tr("A result or an unknown to maximise"), "NAME"},
            {"minimize", CommandTr::tr("A result or an unknown to minimise"), "NAME"}};
}

Subcommand solveCommand() {
    return {"solve",
            CommandTr::tr("Print the results, or solve for unknown parameters"),
            "MODEL [NAME=VALUE...] [OPTION...]",
            {"projectile speed=72km/h angle=30 --at y=2", "projectile speed=35 --find angle --given range=75",
             "drag angle=25 --find speed --through 10,2.44", "projectile height=2.1 --find angle --maximize range",
             R"(projectile --find speed,angle --given "direction=45 at t=1" --given range=2*apex_height)",
             "projectile --find speed,angle --through 8,6 --minimize speed",
             "projectile angle=30 --wall 12,4 --find speed --given clearance=0.5",
             "projectile velocity=6i+5j ground=none --at y=-x",
             R"(custom --equation "x = ut" --equation "y = h - 1/2gt^2" u=3 h=10 ground=on)",
             "projectile speed=14 angle=50 restitution=0.6 --surface 9,0,9,12",
             "projectile angle=30 b_speed=25 b_x0=60 --find b_angle --given closest_distance=0"},
            QList<QCommandLineOption>{
                {"at", CommandTr::tr("Also print all values at each time when this holds"), "CHANNEL=VALUE"}} +
                problemOptions() + scenarioOptions() + QList{wallOption(), observerOption(), jsonOption()},
            solveScenario};
}

} // namespace arcwise
