// Files come through the browser's picker and go as downloads. On the way they lie in the working folder, in memory.
#include "platform/browser/page.h"

#include "core/tr.h"
#include "platform/file_access.h"
#include "platform/host.h"

#include <QFile>
#include <QJsonObject>
#include <QPointer>
#include <QRegularExpression>
#include <QWidget>

namespace arcwise {

namespace {

/// The browser's form of a filter. With "All files" among its choices, the picker has them too.
QString acceptedBy(const QString& filter) {
    QStringList extensions;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*(\.\w+))").globalMatch(filter))
        extensions << match.captured(1);
    // A tablet's picker greys out every file when it meets a kind that it does not know.
    return isWorkedByFinger() ? QString() : extensions.join(u',');
}

/// The page brings in a few at a time, since each turn of its event loop is slow.
void readPickedFiles(const QPointer<QWidget>& parent, int megabyteLimit, const WithFile& each, const Then& done) {
    awaitPage("nextPickedFiles", {megabyteLimit}, [=](const QJsonValue& answer) {
        const QJsonArray batch = answer.toArray();
        for (const QJsonValue entry : batch) {
            const QString name = entry["name"].toString();
            const QString path = entry["path"].toString();
            if (parent)
                each({name,
                      {},
                      path.isEmpty() ? unmet(WindowTr::tr("Cannot open “%1”: %2").arg(name, entry["fault"].toString()))
                                     : fileAt(path, megabyteLimit).bytes});
            QFile::remove(path);
        }
        if (parent && batch.isEmpty())
            done();
        else if (parent)
            readPickedFiles(parent, megabyteLimit, each, done);
    });
}

} // namespace

void pickPath(QWidget* parent, const QString& /*title*/, const QString& filter, const WithPath& picked) {
    awaitPage("pickFile", {acceptedBy(filter)}, [parent = QPointer(parent), picked](const QJsonValue& name) {
        if (name.isString() && parent)
            picked(name.toString());
        QFile::remove(name.toString());
    });
}

void pickFolder(QWidget* parent, const QString& /*title*/, int megabyteLimit, int most, const WithFile& each,
                const Then& done) {
    awaitPage("pickFolder", {}, [=, parent = QPointer(parent)](const QJsonValue& count) {
        if (!count.isDouble() || !parent)
            return;
        if (count.toInt() > most)
            showProblem(parent, tooManyFiles(most));
        else
            readPickedFiles(parent, megabyteLimit, each, done);
    });
}

void askSavePath(QWidget* /*parent*/, const SaveRequest& request, const WithPath& chosen) {
    const QString name = suggestedName(request);
    chosen(name);
    if (QFile::exists(name))
        askPage("download", {name});
    QFile::remove(name);
}

void fetchBeside(const QString& name, int megabyteLimit, const std::function<void(const PickedFile&)>& fetched) {
    awaitPage("fetchBeside", {name, megabyteLimit}, [=](const QJsonValue& path) {
        if (!path.isString())
            return fetched(
                {name,
                 {},
                 unmet(WindowTr::tr("“%1” is not beside this page, or the server cannot be reached.").arg(name))});
        fetched(fileAt(path.toString(), megabyteLimit));
        QFile::remove(path.toString());
    });
}

} // namespace arcwise
