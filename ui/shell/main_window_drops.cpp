// Files that are dropped on the main window, or given to it by the system.
#include "base/files.h"
#include "lesson/file/lesson_file.h"
#include "platform/clips.h"
#include "platform/file_access.h"
#include "render/scenery/photo_picture.h"
#include "shell/main_window.h"
#include "tools/import_dialog.h"
#include "tools/photo_tool.h"
#include "video_lab/video_lab.h"

#include <QDropEvent>
#include <QMimeData>

namespace arcwise {
namespace {

/// Checks the contents, since mail and cloud drives sometimes change a file's extension.
bool holdsLesson(const QString& path) {
    const Expected<QByteArray> bytes = readFile(path, kLessonMegabytes);
    return bytes && openLesson(*bytes);
}

} // namespace

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Deferred until the drop has ended, so that reading a long file does not block the file manager.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { takeFile(path); });
}

void MainWindow::takeFile(const QString& path) {
    m_workspace.commitTyping();
    if (clipFormats().contains(formatOf(path)))
        takeClip(m_workspace, this, path, [this] { showImported(); });
    else if (photoFormats().contains(formatOf(path)))
        takePhoto(m_workspace, this, fileAt(path, kPictureMegabytes));
    else if (formatOf(path) == "arcwise" || holdsLesson(path))
        m_files.open(path);
    else
        importFile(m_workspace, this, path, [this] { showImported(); });
}

} // namespace arcwise
