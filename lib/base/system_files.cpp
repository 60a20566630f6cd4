#include "base/system_files.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <iconv.h>
#endif

namespace arcwise {

#ifdef Q_OS_WIN

std::optional<QString> decodeCodePage(const QByteArray& bytes, CodePage page) {
    // GB18030 extends GBK, and not every system has it.
    constexpr UINT kGbk = 936;
    const auto asked = static_cast<UINT>(page);
    const UINT known = page == CodePage::Gb18030 && !IsValidCodePage(asked) ? kGbk : asked;
    QString text(bytes.size(), Qt::Uninitialized);
    const int length =
        MultiByteToWideChar(known, MB_ERR_INVALID_CHARS, bytes.constData(), static_cast<int>(bytes.size()),
                            reinterpret_cast<wchar_t*>(text.data()), static_cast<int>(text.size()));
    return length > 0 ? std::optional(text.left(length)) : std::nullopt;
}

bool isHeldOpen(const QString& path, bool toReplace) {
    HANDLE file = CreateFileW(
        QDir::toNativeSeparators(path).toStdWString().c_str(), toReplace ? GENERIC_WRITE | DELETE : GENERIC_READ,
        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

#else

std::optional<QString> decodeCodePage(const QByteArray& bytes, CodePage page) {
    iconv_t converter = iconv_open("UTF-8", page == CodePage::Cyrillic  ? "CP1251"
                                            : page == CodePage::Western ? "CP1252"
                                            : page == CodePage::Big5    ? "BIG5"
                                                                        : "GB18030");
    if (reinterpret_cast<intptr_t>(converter) == -1)
        return {};
    QByteArray source = bytes;
    QByteArray utf8(3 * bytes.size(), Qt::Uninitialized);
    char* from = source.data();
    char* to = utf8.data();
    size_t unread = source.size();
    size_t spare = utf8.size();
    iconv(converter, &from, &unread, &to, &spare);
    iconv_close(converter);
    return unread == 0 ? std::optional(QString::fromUtf8(utf8.constData(), to - utf8.constData())) : std::nullopt;
}

bool isHeldOpen(const QString& /*path*/, bool /*toReplace*/) {
    return false;
}

#endif

} // namespace arcwise
