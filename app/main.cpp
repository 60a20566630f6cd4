// The entry point: opens the window or runs a command.
#include "base/suggestions.h"
#include "cli/command.h"
#include "console/console.h"
#include "lesson/file/lesson_link.h"
#include "shell/application.h"
#include "state/languages.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <csignal>

namespace {

using namespace arcwise;

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS) && !defined(Q_OS_WASM)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

bool commandHasOption(const QString& command, const QString& option) {
    const std::vector<Subcommand> all = subcommands();
    const int index = indexOf(all, command);
    return index >= 0 && std::ranges::any_of(all[index].options, [&](const QCommandLineOption& each) {
               return each.names().contains(option);
           });
}

/// The arguments without Qt's own options. If a command has an option of the same name, the command gets it.
QStringList ownArguments(const QStringList& arguments) {
    static const QStringList withValue{
        "platform",    "platformpluginpath", "platformtheme", "plugin", "qwindowgeometry",
        "qwindowicon", "qwindowtitle",       "session",       "style",  "stylesheet",
        "display",     "geometry",           "title",         "icon",   "name",
        "visual"};
    static const QStringList alone{"reverse", "widgetcount", "nograb", "dograb", "sync", "testability"};
    QStringList own;
    for (qsizetype i = 1; i < arguments.size(); ++i) {
        const QString& word = arguments[i];
        const QString name = word.startsWith(u'-') ? word.mid(word.startsWith("--") ? 2 : 1) : QString();
        if (withValue.contains(name) && i + 1 < arguments.size() && !commandHasOption(own.value(0), name))
            ++i;
        else if (!alone.contains(name) && !name.startsWith("style=") && !name.startsWith("stylesheet="))
            own << word;
    }
    return own;
}

int runWithoutWindow(int argc, char** argv, const QStringList& arguments) {
    const QString first = arguments.value(0);
    setUpConsole();
    // Qt's start-up warnings mean nothing to users, and would confuse scripts that read standard error.
    QLoggingCategory::setFilterRules("*.warning=false");
    std::unique_ptr<QCoreApplication> application;
    if (std::ranges::any_of(subcommands(), [&](const Subcommand& each) { return each.id == first && each.paints; })) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS) && !defined(Q_OS_WASM)
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop theme would try to connect to the display, and abort if there is none.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_STYLE_OVERRIDE");
#endif
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    installLanguage();

    const std::vector<Subcommand> all = subcommands();
    if (const int index = indexOf(all, first); index >= 0)
        return runCommand(all[index], arguments.mid(1));
    if (first == "--version")
        printText("arcwise " ARCWISE_VERSION "\n");
    else if (first == "--help" || first == "-h" || first == "help")
        printText(programHelp());
    else
        return report(unknownName(CommandTr::tr("command"), first, idsOf(all)));
    return finishOutput();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("arcwise");
    QCoreApplication::setApplicationName("arcwise");
    QCoreApplication::setApplicationVersion(ARCWISE_VERSION);

#ifdef SIGXFSZ
    // Exceeding a file-size limit then causes a write error, which is reported, instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QStringList words = commandLineWords(argc, argv);
    const QStringList own = ownArguments(words);
    const QString first = own.value(0);
    const bool isLesson = !first.startsWith(u'-') && (first.contains(u'.') || isLessonLink(first) ||
                                                      (QFileInfo(first).isFile() && indexOf(subcommands(), first) < 0));
    if (!own.isEmpty() && !isLesson)
        return runWithoutWindow(argc, argv, own);
    if (!hasDisplay() && words.filter(QRegularExpression("^--?(platform|display)$")).isEmpty()) {
        const QCoreApplication application(argc, argv);
        installLanguage();
        return report(unmet(CommandTr::tr("There is no display on which to open the window. Run arcwise --help for the "
                                          "commands that work without one.")));
    }
    static int count = argc;
    return runWindow(count, argv, first);
}
