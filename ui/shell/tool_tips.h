// Tooltips that can be read with a screen magnifier (WCAG 1.4.13).
#pragma once

#include <QObject>

namespace arcwise {

/// While `owner` lives, a tooltip stays as long as the pointer is on it or on its control, and Esc closes it.
void keepToolTipsReadable(QObject* owner);

} // namespace arcwise
