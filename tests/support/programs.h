// Running Arcwise, and other programs, as a script would.
#pragma once

#include <QStringList>

namespace arcwise {

struct Printout {
    int status;
    QString out;
    QString error;
};

/// With no display. The status is -1 after a crash.
Printout runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                    const QString& language = "en");

} // namespace arcwise
