#include "cli/command.h"

#include "core/parse_value.h"
#include "lesson/json_cursor.h"
#include "models/registry.h"
#include "models/typed.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace arcwise {
namespace {

QString commandHelp(const Command& command) {
    QList<QStringList> options;
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        options << QStringList{names.join(", ") + u' ' + option.valueName(), option.description()};
    }
    QString help = CommandTr::tr("Usage:") + " arcwise " + command.id + u' ' + command.syntax + "\n\n" +
                   command.summary + "\n\n" + CommandTr::tr("Options:") + u'\n' + alignedColumns(options) + u'\n' +
                   CommandTr::tr("Examples:") + u'\n';
    for (const QString& example : command.examples)
        help += "  arcwise " + command.id + u' ' + example + u'\n';
    return help;
}

} // namespace

std::vector<Command> commands() {
    return {modelsCommand(), solveCommand(),     tableCommand(), deriveCommand(),
            exportCommand(), worksheetCommand(), fitCommand(),   checkCommand()};
}

int report(const Problem& problem) {
    std::fprintf(stderr, "arcwise: %s\n", qUtf8Printable(problem.message));
    return static_cast<int>(problem.kind);
}

int runCommand(const Command& command, const QStringList& arguments) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
        printText(commandHelp(command));
        return finishOutput();
    }
    QCommandLineParser parser;
    parser.addOptions(command.options);
    if (!parser.parse(QStringList{"arcwise"} + arguments)) {
        QStringList known;
        for (const QCommandLineOption& option : command.options)
            known << "--" + option.names().last();
        const QStringList unknown = parser.unknownOptionNames();
        return report(unknown.isEmpty() ? invalid(parser.errorText())
                                        : unknownName(CommandTr::tr("option"), "--" + unknown[0], known));
    }
    if (const Failure failure = command.run(parser))
        return report(*failure);
    return finishOutput();
}

int finishOutput() {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return 0;
    return report(
        unmet(CommandTr::tr("Cannot write the output: %1.").arg(QString::fromLocal8Bit(std::strerror(errno)))));
}

QString programHelp() {
    QList<QStringList> rows{{"arcwise [LESSON]", CommandTr::tr("Opens the window")}};
    for (const Command& command : commands())
        rows << QStringList{"arcwise " + command.id, command.summary};
    return CommandTr::tr("Arcwise teaches the mathematics of motion.") + "\n\n" + alignedColumns(rows) + u'\n' +
           CommandTr::tr("Each command has --help with examples.") + u'\n';
}

void printText(const QString& text) {
    std::fputs(qUtf8Printable(text), stdout);
}

void printJson(const QJsonObject& json) {
    std::fputs(writeJson(json).constData(), stdout);
}

QString alignedColumns(const QList<QStringList>& rows) {
    QList<qsizetype> widths(8);
    for (const QStringList& row : rows)
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += "  " + (i + 1 < row.size() ? row[i].leftJustified(widths[i]) : row[i]);
        text += u'\n';
    }
    return text;
}

QCommandLineOption jsonOption() {
    return {"json", CommandTr::tr("Answer in JSON, at full precision")};
}

QCommandLineOption equationOption() {
    return {"equation", CommandTr::tr("An equation of the model %1; may be repeated").arg(typedId()), "\"y = 2x\""};
}

Expected<SharedModel> modelArgument(const QCommandLineParser& parser, const QString& id) {
    const Expected<const Model*> named = findModel(id);
    if (!named)
        return named.problem();
    const QStringList equations = parser.values("equation");
    if (equations.isEmpty())
        return hold(**named);
    if (id != typedId())
        return invalid(CommandTr::tr("Only the model %1 takes --equation.").arg(typedId()));
    const Expected<SharedModel> typed = typedModel({equations});
    return typed ? typed : placedIn(equations, typed.problem());
}

Expected<Scenario> scenarioArgument(const QCommandLineParser& parser) {
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty())
        return invalid(CommandTr::tr("Name a model: %1.").arg((idsOf(models()) << typedId()).join(", ")));
    const Expected<SharedModel> model = modelArgument(parser, words[0]);
    if (!model)
        return model.problem();
    Scenario scenario = defaultScenario(**model);
    if (const Failure failure = assignAll(scenario, words.mid(1)))
        return *failure;
    return scenario;
}

Expected<Run> runArgument(const QCommandLineParser& parser) {
    const Expected<Scenario> scenario = scenarioArgument(parser);
    return scenario ? solve(*scenario) : scenario.problem();
}

Expected<QString> choiceOption(const QCommandLineParser& parser, const QString& name, const QStringList& allowed) {
    const QString value = parser.isSet(name) ? parser.value(name).toLower() : allowed[0];
    if (!allowed.contains(value))
        return unknownName(name, value, allowed);
    return value;
}

Expected<int> wholeOption(const QCommandLineParser& parser, const QString& name, int fallback) {
    bool ok = true;
    const int value = parser.isSet(name) ? parser.value(name).toInt(&ok) : fallback;
    if (!ok || value < 0)
        return invalid(
            CommandTr::tr("%1: “%2” is not a whole number from 0 to 2147483647.").arg(name, parser.value(name)));
    return value;
}

Expected<double> namedValue(const QString& name, const QString& text, Unit unit) {
    Expected<double> value = parseValue(text, unit);
    if (!value)
        return invalid(name + ": " + value.problem().message + u'.');
    return value;
}

} // namespace arcwise
