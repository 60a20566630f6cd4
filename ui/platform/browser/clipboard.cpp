// Copying in a browser. The page writes to the clipboard, since Qt does not report whether the browser refused.
#include "platform/clipboard.h"
#include "base/tr.h"
#include "platform/browser/page.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QPointer>

namespace arcwise {

namespace {

void copyThroughPage(QWidget* parent, const QString& service, const QString& data, const Then& copied) {
    awaitPage(service, {data}, [parent = QPointer(parent), copied](const QJsonValue& answer) {
        if (!parent)
            return;
        if (answer != true)
            showProblem(parent, unmet(WindowTr::tr("Nothing was copied, because the browser did not allow it (%1). "
                                                   "Open Arcwise in its own tab, or allow it to use the clipboard.")
                                          .arg(answer["fault"].toString())));
        else if (copied)
            copied();
    });
}

} // namespace

void copyText(QWidget* parent, const QString& text, const Then& copied, const QStringList& /*otherTypes*/) {
    // The program's own Paste commands read Qt's copy.
    QGuiApplication::clipboard()->setText(text);
    copyThroughPage(parent, "copyText", text, copied);
}

void copyPicture(QWidget* parent, const QImage& image, const Then& copied) {
    QBuffer png;
    image.save(&png, "png");
    copyThroughPage(parent, "copyPicture", QString::fromLatin1(png.data().toBase64()), copied);
}

} // namespace arcwise
