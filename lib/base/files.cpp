#include "base/files.h"

#include "base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

#include <cerrno>
#include <list>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
// These macros would reach the other files of a unity build.
#undef near
#undef far
#endif

namespace arcwise {
namespace {

/// Writes and syncs the temporary file, and returns the error if that fails. QSaveFile::commit reports neither a failed
/// flush nor a failed sync.
std::optional<QString> writeAndSync(QSaveFile& file, QByteArrayView bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    // A partial write sets no error, but the next write does, and names the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return file.errorString();
        bytes = bytes.sliced(written);
    }
    if (!file.flush())
        return file.errorString();
#ifdef Q_OS_UNIX
    // A network drive may report an exceeded quota only on fsync. Some file systems cannot sync at all.
    if (::fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        return qt_error_string(errno);
#endif
    return {};
}

/// Whether another program has locked the file. This happens only on Windows.
bool isLockedByAnotherProgram([[maybe_unused]] const QString& path, [[maybe_unused]] bool toReplace) {
#ifdef Q_OS_WIN
    HANDLE file = CreateFileW(
        QDir::toNativeSeparators(path).toStdWString().c_str(), toReplace ? GENERIC_WRITE | DELETE : GENERIC_READ,
        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
#endif
    return false;
}

QString lockedFileMessage() {
    return Tr::tr("it is open in another program, such as Excel. Close it there and try again");
}

/// Removes the full stop that ends Windows' error messages.
QString asClause(const QString& cause) {
    return cause.endsWith(u'.') || cause.endsWith(u'。') ? cause.chopped(1) : cause;
}

Problem cannotWriteProblem(const QString& path, const QString& cause) {
    return unmet(Tr::tr("Cannot write “%1”: %2.")
                     .arg(QDir::toNativeSeparators(path),
                          QFileInfo(path).dir().exists() ? asClause(cause) : Tr::tr("its folder does not exist")));
}

QString resolvedPath(const QString& path) {
    const QFileInfo named(path);
    const QFileInfo file = named.isSymLink() ? QFileInfo(named.symLinkTarget()) : named;
    return file.dir().exists() ? QDir(file.dir().canonicalPath()).filePath(file.fileName()) : file.absoluteFilePath();
}

bool ignoresCase(const QDir& folder) {
    QTemporaryFile probe(folder.filePath(".arcwise-XXXXXX"));
    return probe.open() && folder.exists(QFileInfo(probe.fileName()).fileName().toUpper());
}

} // namespace

Failure writeFile(const QString& path, const QByteArray& bytes) {
    return writeFiles({{path, bytes}});
}

Failure writeFiles(const std::vector<FileContent>& files) {
    for (const FileContent& file : files)
        if (isLockedByAnotherProgram(file.path, true))
            return cannotWriteProblem(file.path, lockedFileMessage());
    std::list<QSaveFile> staged;
    for (const auto& [path, bytes] : files)
        if (const std::optional<QString> fault = writeAndSync(staged.emplace_back(path), bytes))
            return cannotWriteProblem(path, *fault);
    for (QSaveFile& file : staged)
        if (!file.commit())
            return cannotWriteProblem(file.fileName(), file.errorString());
    return {};
}

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

bool isSameFile(const QString& a, const QString& b) {
    const QString first = resolvedPath(a);
    const QString second = resolvedPath(b);
    return first == second || (first.compare(second, Qt::CaseInsensitive) == 0 && ignoresCase(QFileInfo(first).dir()));
}

Expected<QByteArray> readFile(const QString& path, int megabyteLimit) {
    const qint64 limit = megabyteLimit * 1'000'000LL;
    const auto refusal = [&](const QString& cause) {
        return unmet(Tr::tr("Cannot read “%1”: %2.").arg(QDir::toNativeSeparators(path), asClause(cause)));
    };
    QFile file(path);
    if (QFileInfo(path).isDir())
        return refusal(Tr::tr("it is a folder"));
    if (!file.open(QIODevice::ReadOnly))
        return refusal(isLockedByAnotherProgram(path, false) ? lockedFileMessage() : file.errorString());
    QByteArray bytes;
    // A pipe has no size, so the limit is also checked while reading.
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray piece = file.read(1 << 20);
        if (piece.isEmpty())
            return file.error() == QFile::NoError ? Expected<QByteArray>(bytes) : refusal(file.errorString());
        bytes += piece;
    }
    return refusal(Tr::tr("it is larger than the limit of %1 MB").arg(megabyteLimit));
}

} // namespace arcwise
