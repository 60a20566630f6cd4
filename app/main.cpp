#include "cli/command.h"
#include "core/parse_value.h"
#include "shell/application.h"
#include "state/preferences.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

namespace {

using namespace arcwise;

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runWithoutWindow(int argc, char** argv, bool paints) {
    // Qt's notes on its own set-up are no message for a user, and scripts read standard error.
    QLoggingCategory::setFilterRules("*.warning=false");
    std::unique_ptr<QCoreApplication> application;
    if (paints) {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    installLanguage();
    const QStringList arguments = QCoreApplication::arguments();
    const QString& first = arguments.at(1);
    const std::vector<Command> all = commands();
    if (const int index = indexOf(all, first); index >= 0)
        return runCommand(all[index], arguments.mid(2));
    if (first == "--version")
        printText("arcwise " ARCWISE_VERSION "\n");
    else if (first == "--help" || first == "-h" || first == "help")
        printText(programHelp());
    else
        return report(unknownName(Tr::tr("command"), first, idsOf(all)));
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("arcwise");
    QCoreApplication::setApplicationName("arcwise");
    QCoreApplication::setApplicationVersion(ARCWISE_VERSION);

    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const bool isLesson = !first.startsWith(u'-') &&
                          (first.contains(u'.') || (QFileInfo(first).isFile() && indexOf(commands(), first) < 0));
    if (argc > 1 && !isLesson)
        return runWithoutWindow(argc, argv, first == "export" || first == "worksheet");
    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        installLanguage();
        return report(
            unmet(Tr::tr("There is no display for the window. See arcwise --help for the commands that need none.")));
    }
    const QApplication application(argc, argv);
    installLanguage();
    return runWindow(QCoreApplication::arguments().value(1));
}
