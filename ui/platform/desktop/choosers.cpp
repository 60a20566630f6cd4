// Files by the system's own dialogs.
#include "core/files.h"
#include "core/tr.h"
#include "platform/file_access.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace arcwise {
namespace {

QString lastFolder() {
    // The last one may have been on a USB stick, and not everyone has a folder of documents.
    for (const QString& folder :
         {QSettings().value("folder").toString(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::homePath();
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

void pickPath(QWidget* parent, const QString& title, const QString& filter, const WithPath& picked) {
    auto* dialog = new QFileDialog(parent, title, lastFolder(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    showFileDialog(dialog, picked);
}

void pickFolder(QWidget* parent, const QString& title, int megabyteLimit, int most,
                const std::function<void(const std::vector<PickedFile>&)>& picked) {
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::Directory);
    showFileDialog(dialog, [=](const QString& path) {
        const QFileInfoList entries = QDir(path).entryInfoList(QDir::Files, QDir::Name);
        if (entries.size() > most) {
            showProblem(parent, tooManyFiles(entries.size(), most));
            return;
        }
        std::vector<PickedFile> files;
        for (const QFileInfo& entry : entries)
            files.push_back(fileAt(entry.filePath(), megabyteLimit));
        picked(files);
    });
}

void askSavePath(QWidget* parent, const SaveRequest& request, const WithPath& chosen) {
    const QString& extension = request.extensions.first();
    auto* dialog =
        new QFileDialog(parent, request.title, lastFolder(), extension.toUpper() + " (*." + extension + u')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    // A whole path, since GTK's dialog takes its folder from the file that is selected.
    dialog->selectFile(QDir(lastFolder()).filePath(suggestedName(request)));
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

void fetchBeside(const QString& name, int /*megabyteLimit*/, const std::function<void(const PickedFile&)>& fetched) {
    fetched({name,
             {},
             unmet(WindowTr::tr("This link names a file on a server, “%1”. Open the link in a browser.").arg(name))});
}

} // namespace arcwise
