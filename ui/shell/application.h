// Starting the window.
#pragma once

#include <QString>

namespace arcwise {

/// Opens the window, on a lesson's file or link if one is named, and returns the exit status when it closes. `argc`
/// must last as long as the program.
int runWindow(int& argc, char** argv, const QString& lesson);

} // namespace arcwise
