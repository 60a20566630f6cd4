// Copying. `copied` is called only if the clipboard took the data. Otherwise the cause is shown over `parent`.
#pragma once

#include "platform/dialogs.h"

class QImage;

namespace arcwise {

/// A desktop also offers the text under each of `otherTypes`. A browser's clipboard takes only the plain text.
void copyText(QWidget* parent, const QString& text, const Then& copied = {}, const QStringList& otherTypes = {});
/// In the forms that word processors and slide programs take, with its size on paper.
void copyPicture(QWidget* parent, const QImage& image, const Then& copied = {});

} // namespace arcwise
