#include "platform/clipboard.h"
#include "base/tr.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace arcwise {

namespace {

void putOnClipboard(QWidget* parent, QMimeData* data, const Then& copied) {
    QGuiApplication::clipboard()->setMimeData(data);
    // Only Windows lets another program lock the clipboard.
    if (QGuiApplication::platformName() == "windows" && !QGuiApplication::clipboard()->ownsClipboard())
        showProblem(parent, unmet(WindowTr::tr("Nothing was copied, because another program is using the clipboard. "
                                               "Try again.")));
    else if (copied)
        copied();
}

} // namespace

void copyText(QWidget* parent, const QString& text, const Then& copied, const QStringList& otherTypes) {
    auto* data = new QMimeData;
    data->setText(text);
    for (const QString& type : otherTypes)
        data->setData(type, text.toUtf8());
    putOnClipboard(parent, data, copied);
}

void copyPicture(QWidget* parent, const QImage& image, const Then& copied) {
    auto* data = new QMimeData;
    data->setImageData(image);
#ifdef Q_OS_WIN
    // Qt offers only a bitmap, and Office prefers this.
    if (QBuffer png; image.save(&png, "png"))
        data->setData(R"(application/x-qt-windows-mime;value="PNG")", png.data());
#endif
    putOnClipboard(parent, data, copied);
}

} // namespace arcwise
