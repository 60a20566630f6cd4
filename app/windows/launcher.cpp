// The launcher arcwise.com, which a Windows console runs in preference to arcwise.exe. A console does not wait for a
// GUI program, so this console program starts arcwise.exe and waits for it.
#ifdef _WIN32
#include <windows.h>

#include <array>
#include <cstdio>
#include <string>

namespace {

void reportFailure(DWORD error) {
    std::array<wchar_t, 1024> reason{};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, nullptr,
                   error, 0, reason.data(), static_cast<DWORD>(reason.size()), nullptr);
    std::wstring message = L"arcwise: Windows could not start arcwise.exe (error " + std::to_wstring(error) + L"). ";
    message += reason.data();
    // Some system messages have a placeholder for the program's name.
    if (const size_t place = message.find(L"%1"); place != std::wstring::npos)
        message.replace(place, 2, L"arcwise.exe");
    if (error == ERROR_FILE_NOT_FOUND)
        message += L"\nKeep arcwise.exe in the same folder as arcwise.com.";
    message += L'\n';
    // The reason is in the system's language. A console takes it as UTF-16, and a file or a pipe as UTF-8.
    DWORD written = 0;
    if (WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), message.c_str(), static_cast<DWORD>(message.size()), &written,
                      nullptr))
        return;
    std::array<char, 4096> bytes{};
    WideCharToMultiByte(CP_UTF8, 0, message.c_str(), -1, bytes.data(), static_cast<int>(bytes.size()), nullptr,
                        nullptr);
    std::fputs(bytes.data(), stderr);
}

} // namespace

int main() {
    std::array<wchar_t, 32768> own{};
    std::wstring program(own.data(), GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
    program.replace(program.size() - 3, 3, L"exe");

    STARTUPINFOW start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                        &child)) {
        reportFailure(GetLastError());
        return 1;
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
#endif
