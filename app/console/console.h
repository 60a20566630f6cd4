// The command line's words, and printing.
#pragma once

#include <QStringList>

#include <cstdio>

namespace arcwise {

/// Call it before printing. On Windows it finds the console that the program was started from, if any.
void setUpConsole();
/// With the program's name first. On Windows `argv` has lost whatever the system's code page lacks.
QStringList commandLineWords(int argc, char** argv);
/// A file or a pipe gets these very bytes on every system. Any failure is left in the stream.
void printUtf8(const QByteArray& bytes, std::FILE* stream = stdout);

} // namespace arcwise
