// Parses the arguments that describe the scenario and the observer.
#include "cli/command.h"
#include "lesson/features/observer.h"
#include "model/bodies.h"
#include "models/registry.h"
#include "models/typed/typed_model.h"
#include <QRegularExpression>

namespace arcwise {
namespace {

Expected<Observer> observerArgument(const QCommandLineParser& parser, const Model& model) {
    if (!model.abilities.launch)
        return invalid(CommandTr::tr("seen-from: an observer is available only for a projectile."));
    const QString text = parser.value("seen-from");
    if (const int body = 1 + static_cast<int>(observerNames().indexOf(text.toLower())); body > 0) {
        if (body >= model.origin.bodyCount)
            return invalid(CommandTr::tr("seen-from: there is no such body. To add it, give it a value such as %1=0.")
                               .arg(bodyDelay(body)));
        return Observer{.body = body};
    }
    const Expected<Vec3> velocity = pointArgument("seen-from", text, Unit::Speed);
    if (!velocity)
        return velocity.problem();
    if (!(length(*velocity) <= 1e8))
        return invalid(CommandTr::tr("seen-from: the speed must be at most 10⁸ m/s."));
    return Observer{*velocity};
}

} // namespace

QCommandLineOption equationOption() {
    return {"equation", CommandTr::tr("An equation for the model custom or graph; may be repeated"), "\"y = 2x\""};
}

Expected<SharedModel> modelArgument(const QCommandLineParser& parser, const QString& id) {
    const Expected<const Model*> named = findModel(id);
    if (!named)
        return named.problem();
    const QStringList equations = parser.values("equation");
    if (equations.isEmpty())
        return hold(**named);
    const std::optional<EquationSet::Kind> kind = typedKindOf(id);
    if (!kind)
        return invalid(CommandTr::tr("Only the models custom and graph accept --equation."));
    const Expected<SharedModel> typed = typedModel({.equations = equations, .kind = *kind});
    return typed ? typed : placedIn(equations, typed.problem());
}

QList<QCommandLineOption> scenarioOptions() {
    return {equationOption(),
            {"surface", CommandTr::tr("A solid surface through these points; may be repeated"), "X1,Y1,X2,Y2[,...]"}};
}

QCommandLineOption wallOption() {
    return {"wall", CommandTr::tr("A wall at this position and of this height, which adds the result clearance"),
            "X,HEIGHT"};
}

Expected<std::optional<Wall>> wallArgument(const QCommandLineParser& parser, const Model& model) {
    if (!parser.isSet("wall"))
        return std::optional<Wall>();
    if (!model.abilities.launch)
        return invalid(CommandTr::tr("wall: a wall is available only for a projectile."));
    const Expected<Vec3> top = pointArgument("wall", parser.value("wall"));
    if (!top)
        return top.problem();
    if (top->y < 0 || std::max(std::abs(top->x), top->y) > 1e9)
        return invalid(CommandTr::tr("wall: the height cannot be negative, and neither number can exceed 10⁹ m."));
    return std::optional(Wall{top->x, top->y});
}

QCommandLineOption observerOption() {
    return {"seen-from",
            CommandTr::tr("Use the frame of reference of an observer with this velocity, or of another body"),
            "VX,VY|b|c"};
}

Expected<Points> pointsArgument(const QString& option, const QString& text, Unit unit) {
    const QStringList parts = text.split(u',');
    if (parts.size() % 2 != 0)
        return invalid(CommandTr::tr("%1: give pairs of numbers with decimal points, such as 10,2.44.").arg(option));
    Points points;
    for (qsizetype i = 0; i < parts.size() && std::ssize(points) <= kMostSurfacePoints; i += 2) {
        const Expected<double> x = namedValue(option, parts[i], unit);
        const Expected<double> y = namedValue(option, parts[i + 1], unit);
        if (!x || !y)
            return (x ? y : x).problem();
        points.push_back({*x, *y});
    }
    return points;
}

Expected<Vec3> pointArgument(const QString& option, const QString& text, Unit unit) {
    const Expected<Points> points = pointsArgument(option, text.count(u',') == 1 ? text : QString(), unit);
    if (!points)
        return points.problem();
    return points->front();
}

Expected<Scenario> scenarioArgument(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return invalid(CommandTr::tr("Give a model: %1.").arg(modelIds().join(", ")));
    const Expected<SharedModel> model = modelArgument(parser, words[0]);
    if (!model)
        return model.problem();
    QStringList names = words.mid(1);
    for (const QString& option : parser.optionNames())
        if (option == "find" || option == "vary")
            names << parser.values(option).join(u',').split(u',');
        else if (option == "given")
            names << parser.values(option).join(u' ').split(QRegularExpression(R"(\W+)"));
    Scenario scenario = defaultScenario(withBodiesFor(**model, names));
    if (const Failure failure = assignAll(scenario, words.mid(1)))
        return *failure;
    for (const QString& text : parser.values("surface")) {
        const Expected<Points> points = pointsArgument("surface", text);
        if (!points)
            return points.problem();
        scenario.surfaces << *points;
    }
    if (const Failure failure = checkSurfaces(scenario.surfaces))
        return *failure;
    return scenario;
}

Expected<Run> runArgument(const QCommandLineParser& parser) {
    const Expected<Scenario> scenario = scenarioArgument(parser);
    return scenario ? solve(*scenario) : scenario.problem();
}

Failure applyObserverOption(const QCommandLineParser& parser, Slide& slide, bool sideBySide) {
    if (!parser.isSet("seen-from"))
        return {};
    const Expected<Observer> observer = observerArgument(parser, slide.model());
    if (!observer)
        return observer.problem();
    slide.part<ObserverChoice>() = ObserverChoice{*observer, sideBySide};
    return {};
}

Expected<Run> runSeenByObserver(const QCommandLineParser& parser, const Run& run) {
    if (!parser.isSet("seen-from"))
        return run;
    const Expected<Observer> observer = observerArgument(parser, run.model());
    if (!observer)
        return observer.problem();
    return Run{run.scenario, seenFrom(run.motion, *motionOfObserver(*observer, otherBodiesOf(run.motion)))};
}

} // namespace arcwise
