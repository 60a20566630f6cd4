// What the commands share, and the list of them.
#pragma once

#include "analysis/value_table.h"
#include "base/tr.h"
#include "lesson/file/lesson_file.h"
#include "model/frames.h"
#include "model/scenario.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace arcwise {

struct Subcommand {
    QString id;
    QString summary;
    QString syntax;
    QStringList examples;
    QList<QCommandLineOption> options;
    std::function<Failure(const QCommandLineParser&)> run;
};

Subcommand modelsCommand();
Subcommand solveCommand();
Subcommand tableCommand();
Subcommand deriveCommand();
Subcommand exportCommand();
Subcommand worksheetCommand();
Subcommand fitCommand();
Subcommand trackCommand();
Subcommand checkCommand();
Subcommand spreadCommand();
Subcommand slidesCommand();
Subcommand assignCommand();
Subcommand handInCommand();
Subcommand markCommand();
Subcommand linkCommand();

std::vector<Subcommand> subcommands();
/// `arguments` follow the command's name. Returns the exit status.
int runCommand(const Subcommand& command, const QStringList& arguments);
QString programHelp();
/// Writes the message to standard error, and returns the exit status.
int report(const Problem& problem);

/// The exit status once everything has been printed: 0, unless some of it could not be written.
int finishOutput();
void printText(const QString& text);
void printJson(const QJsonObject& json);
/// Prints `json` if --json is given, and `text` otherwise.
void printJsonOrText(const QCommandLineParser& parser, const QJsonObject& json, const QString& text);
QJsonValue numberOrNull(std::optional<double> value);
/// Rows of cells, padded into columns.
QString alignedColumns(const QList<QStringList>& rows);
/// As .xlsx or as CSV, by the file's name. With no name, it prints the CSV.
Failure putTable(const ValueTable& table, const QString& path);

QCommandLineOption jsonOption();
QCommandLineOption equationOption();
/// --equation and --surface, which with the model and its values make a scenario.
QList<QCommandLineOption> scenarioOptions();
QCommandLineOption observerOption();
/// Gives the slide the observer of --seen-from, if that option is set.
Failure applyObserverOption(const QCommandLineParser& parser, Slide& slide, bool sideBySide = false);
/// The run as --seen-from sees it.
Expected<Run> runSeenByObserver(const QCommandLineParser& parser, const Run& run);
/// X1,Y1,X2,Y2 and so on. A message names the option.
Expected<Points> pointsArgument(const QString& option, const QString& text, Unit unit = Unit::Metre);
/// A single X,Y.
Expected<Vec3> pointArgument(const QString& option, const QString& text, Unit unit = Unit::Metre);
/// The model of this id, or the one that --equation makes.
Expected<SharedModel> modelArgument(const QCommandLineParser& parser, const QString& id);
/// MODEL and the NAME=VALUE pairs after it.
Expected<Scenario> scenarioArgument(const QCommandLineParser& parser);
/// The one LESSON that the command names.
Expected<Lesson> lessonArgument(const QCommandLineParser& parser);
Expected<Run> runArgument(const QCommandLineParser& parser);
/// --find and its givens, and the problem that they state.
QList<QCommandLineOption> problemOptions();
Expected<Inverse> inverseArguments(const QCommandLineParser& parser, const Model& model);
/// --method, --notation and the like, over a style of working that holds otherwise.
QList<QCommandLineOption> styleOptions();
QCommandLineOption notationOption();
Expected<WorkingStyle> styleArguments(const QCommandLineParser& parser, WorkingStyle style = {});
/// An option's value, or the first of `allowed` if it is not given.
Expected<QString> choiceOption(const QCommandLineParser& parser, const QString& name, const QStringList& allowed);
/// That -o is given, and names none of the files that are read.
Failure checkOutput(const QCommandLineParser& parser);
Expected<int> wholeOption(const QCommandLineParser& parser, const QString& name, int fallback);
/// A value with an optional unit. A message names `name`.
Expected<double> namedValue(const QString& name, const QString& text, Unit unit);

} // namespace arcwise
