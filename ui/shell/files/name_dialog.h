// Asking for a file's name where there is no file dialog, as in a browser.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace arcwise {

/// The name has no extension. It does not call back if cancelled.
void askForLessonName(QWidget* parent, const QString& suggested, const std::function<void(const QString&)>& chosen);

} // namespace arcwise
