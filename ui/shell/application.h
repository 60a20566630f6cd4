// Starting the window.
#pragma once

#include <QString>

namespace arcwise {

/// Opens the window, on a lesson if one is named, and returns the exit status when it closes.
int runWindow(const QString& lessonPath);

} // namespace arcwise
