// Asking for a file's name where there is no file dialog, as in a browser.
#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace arcwise {

/// `chosen` receives the name without an extension, and is not called if the user cancels.
void askForLessonName(QWidget* parent, const QString& suggested, const std::function<void(const QString&)>& chosen);

} // namespace arcwise
