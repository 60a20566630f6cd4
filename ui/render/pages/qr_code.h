// QR codes, for sharing links.
#pragma once

#include <QImage>

namespace arcwise {

/// One pixel per module, including the white border. Null if the text is too long for a QR code.
QImage qrCodeOf(const QString& text);

} // namespace arcwise
