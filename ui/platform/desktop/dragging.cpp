#include "platform/dragging.h"

#include "base/files.h"
#include "base/tr.h"

#include <QDrag>
#include <QMimeData>
#include <QTemporaryDir>
#include <QUrl>
#include <QWidget>

namespace arcwise {

bool canDragOut() {
    return true;
}

Expected<bool> dragPicture(QWidget& source, const QImage& image, const QString& fileName, const QByteArray& fileBytes) {
    // The other program may read a file long after the drop, so each drag has a folder of its own.
    static std::vector<QTemporaryDir> folders;
    const QTemporaryDir& folder = folders.emplace_back();
    if (!folder.isValid())
        return unmet(WindowTr::tr("The picture cannot be dragged, because a temporary file cannot be made. Use Copy or "
                                  "Save instead."));
    if (const Failure failure = writeFile(folder.filePath(fileName), fileBytes))
        return *failure;
    auto* data = new QMimeData;
    data->setUrls({QUrl::fromLocalFile(folder.filePath(fileName))});
    data->setImageData(image);
    auto* drag = new QDrag(&source);
    drag->setMimeData(data);
    drag->setPixmap(QPixmap::fromImage(image.scaled(160, 160, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    return drag->exec(Qt::CopyAction) != Qt::IgnoreAction;
}

} // namespace arcwise
