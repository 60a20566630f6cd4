// Copying to the clipboard. `copied` is called only on success. Otherwise the error is shown over `parent`.
#pragma once

#include "platform/dialogs.h"

class QImage;

namespace arcwise {

/// A desktop also offers the text under each of `otherTypes`. A browser's clipboard takes only the plain text.
void copyText(QWidget* parent, const QString& text, const Then& copied = {}, const QStringList& otherTypes = {});
/// Copies an image, with its printed size, in the formats that word processors and slide programs accept.
void copyPicture(QWidget* parent, const QImage& image, const Then& copied = {});

} // namespace arcwise
