#include "support/programs.h"

#include <QProcess>

namespace arcwise {

Printout runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                    const QString& language) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("ARCWISE_LANGUAGE", language);
    // As a GNOME session leaves it.
    environment.insert("QT_QPA_PLATFORMTHEME", "gtk3");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace arcwise
