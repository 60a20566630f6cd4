#include "console/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#endif

namespace arcwise {

#ifdef Q_OS_WIN

namespace {

/// Null if the stream is a file or a pipe.
HANDLE consoleOf(std::FILE* stream) {
    HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}

} // namespace

void setUpConsole() {
    // Attaching may replace the standard handles, and must not undo a redirection.
    std::vector<std::pair<DWORD, HANDLE>> redirected;
    for (const DWORD which : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        if (const DWORD kind = GetFileType(GetStdHandle(which)); kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE)
            redirected.emplace_back(which, GetStdHandle(which));
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [which, handle] : redirected)
        SetStdHandle(which, handle);
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
}

QStringList commandLineWords(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (int i = 0; i < count; ++i)
        words << QString::fromWCharArray(wide[i]);
    LocalFree(static_cast<void*>(wide));
    return words;
}

void printUtf8(const QByteArray& bytes, std::FILE* stream) {
    HANDLE console = consoleOf(stream);
    if (!console) {
        // A program started from a shortcut has no output stream. That is not an error.
        if (_fileno(stream) >= 0)
            std::fwrite(bytes.constData(), 1, bytes.size(), stream);
        return;
    }
    const QString text = QString::fromUtf8(bytes).replace("\n", "\r\n");
    DWORD written = 0;
    WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
}

#else

void setUpConsole() {}

QStringList commandLineWords(int argc, char** argv) {
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    return words;
}

void printUtf8(const QByteArray& bytes, std::FILE* stream) {
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

#endif

} // namespace arcwise
