#include "platform/clipboard.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace arcwise {

void copyPicture(const QImage& image) {
    auto* data = new QMimeData;
    data->setImageData(image);
#ifdef Q_OS_WIN
    // Qt offers only a bitmap, and Office prefers this.
    if (QBuffer png; image.save(&png, "png"))
        data->setData(R"(application/x-qt-windows-mime;value="PNG")", png.data());
#endif
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace arcwise
