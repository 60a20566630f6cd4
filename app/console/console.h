// Portable access to the command-line arguments and to standard output.
#pragma once

#include <QStringList>

#include <cstdio>

namespace arcwise {

/// Call it before printing. On Windows it finds the console that the program was started from, if any.
void setUpConsole();
/// The arguments, starting with the program's name. On Windows it ignores `argv`, which loses characters outside the
/// system's code page.
QStringList commandLineWords(int argc, char** argv);
/// A file or a pipe receives exactly these bytes on every system. A failure sets the stream's error flag.
void printUtf8(const QByteArray& bytes, std::FILE* stream = stdout);

} // namespace arcwise
