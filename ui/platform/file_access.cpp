#include "platform/file_access.h"

#include "core/tr.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace arcwise {

namespace {

QString lastFolder() {
    return QSettings().value("folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).toString();
}

void showFileDialog(QFileDialog* dialog, const WithPath& chosen) {
    showDialog(dialog, [dialog, chosen] {
        const QString path = dialog->selectedFiles().value(0);
        if (path.isEmpty())
            return;
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        chosen(path);
    });
}

} // namespace

PickedFile fileAt(const QString& path, int megabyteLimit) {
    return {.name = QFileInfo(path).fileName(),
            .path = QFileInfo(path).absoluteFilePath(),
            .bytes = readFile(path, megabyteLimit)};
}

void pickPath(QWidget* parent, const QString& title, const QString& filter, const WithPath& picked) {
    auto* dialog = new QFileDialog(parent, title, lastFolder(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    showFileDialog(dialog, picked);
}

void pickFile(QWidget* parent, const QString& title, const QString& filter, int megabyteLimit,
              const std::function<void(const PickedFile&)>& picked) {
    pickPath(parent, title, filter, [=](const QString& path) { picked(fileAt(path, megabyteLimit)); });
}

void pickFolder(QWidget* parent, const QString& title, int megabyteLimit, int most,
                const std::function<void(const std::vector<PickedFile>&)>& picked) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::Directory);
    showFileDialog(dialog, [=](const QString& path) {
        const QFileInfoList entries = QDir(path).entryInfoList(QDir::Files, QDir::Name);
        if (entries.size() > most) {
            showProblem(parent, unmet(WindowTr::tr("That folder has %1 files, more than the limit of %2.")
                                          .arg(entries.size())
                                          .arg(most)));
            return;
        }
        std::vector<PickedFile> files;
        for (const QFileInfo& entry : entries)
            files.push_back(fileAt(entry.filePath(), megabyteLimit));
        picked(files);
    });
}

QString keptPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u'/' + name;
}

Failure keepFile(const QString& name, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(keptPath(name)).path());
    return writeFile(keptPath(name), bytes);
}

std::optional<Expected<QByteArray>> keptFile(const QString& name, int megabyteLimit) {
    if (!QFileInfo::exists(keptPath(name)))
        return {};
    return readFile(keptPath(name), megabyteLimit);
}

void askSavePath(QWidget* parent, const SaveRequest& request, const WithPath& chosen) {
    const QString& extension = request.extensions.first();
    const QString name = request.name.left(80).replace(QRegularExpression(R"([\\/:*?"<>|\s]+)"), " ").trimmed();
    auto* dialog =
        new QFileDialog(parent, request.title, lastFolder(), extension.toUpper() + " (*." + extension + u')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    // A whole path, since GTK's dialog takes its folder from the file that is selected.
    dialog->selectFile(QDir(lastFolder()).filePath(name + u'.' + extension));
    showFileDialog(dialog, [=](const QString& typed) {
        if (request.extensions.contains(formatOf(typed)))
            return chosen(typed);
        // The dialog takes the 2 of "Lesson 3.2" for an extension, and so has not asked about the real file.
        const QString path = typed + (typed.endsWith(u'.') ? "" : ".") + request.extensions.first();
        if (!QFileInfo::exists(path))
            return chosen(path);
        ask(parent, WindowTr::tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
            {{WindowTr::tr("Replace"), Reply::Kind::Destructive, [=] { chosen(path); }}, cancelReply()});
    });
}

void saveBytes(QWidget* parent, const SaveRequest& request, const Encoder& encode, const WithPath& saved) {
    askSavePath(parent, request, [=](const QString& path) {
        const bool written =
            runWithProgress(parent, WindowTr::tr("Exporting…"), [&](const Progress& progress) -> Failure {
                if (Failure refusal = request.check ? request.check(path) : Failure{})
                    return refusal;
                const Expected<QByteArray> bytes = encode(formatOf(path), progress);
                return bytes ? writeFile(path, *bytes) : bytes.problem();
            });
        if (written && saved)
            saved(path);
    });
}

} // namespace arcwise
