// arcwise.com, which a console prefers to arcwise.exe. A console does not wait for a windowed program, but waits for
// this one, which does.
#ifdef _WIN32
#include <windows.h>

#include <array>
#include <cstdio>
#include <string>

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
        std::fputs("arcwise: arcwise.exe must be in the same folder as arcwise.com.\n", stderr);
        return 1;
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
#endif
