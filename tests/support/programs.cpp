#include "support/programs.h"

#include "base/files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QThread>
#include <QUuid>

namespace arcwise {

namespace {

/// Under Wine the other programs are the Linux ones, which tests/windows/errands.py runs.
Printout sendErrand(const QDir& desk, const QStringList& command, const QString& folder) {
    const QString name = desk.filePath(QUuid::createUuid().toString(QUuid::Id128));
    const QJsonObject errand{{"command", QJsonArray::fromStringList(command)}, {"folder", QDir(folder).absolutePath()}};
    if (const Failure failure = writeFile(name + ".errand", QJsonDocument(errand).toJson()))
        return {-1, {}, failure->message};
    for (const QDeadlineTimer patience(120'000); !QFile::exists(name + ".done"); QThread::msleep(20))
        if (patience.hasExpired())
            return {-1, {}, "nobody ran the errand"};
    const QJsonDocument done = QJsonDocument::fromJson(*readFile(name + ".done", 100));
    return {done["status"].toInt(), done["out"].toString(), done["error"].toString()};
}

} // namespace

Printout runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                    const QString& language) {
    if (const QString desk = qEnvironmentVariable("ARCWISE_TEST_ERRANDS");
        !desk.isEmpty() && !program.endsWith(".exe") && !program.endsWith(".com"))
        return sendErrand(desk, QStringList{program} + arguments, folder);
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
