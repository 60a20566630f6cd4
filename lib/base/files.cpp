#include "base/files.h"

#include "base/system_files.h"
#include "base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <cerrno>
#include <list>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace arcwise {
namespace {

std::optional<QString> decodedUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    // A replacement character is a fault only if the file did not hold it already.
    return decoder.hasError() || text.count(QChar::ReplacementCharacter) > bytes.count("\xef\xbf\xbd")
               ? std::nullopt
               : std::optional(text);
}

QString decodedLegacy(const QByteArray& bytes) {
    // Most byte pairs are valid in several code pages, so only a known word tells them apart.
    for (const CodePage page : {CodePage::Gb18030, CodePage::Big5}) {
        const std::optional<QString> text = decodeCodePage(bytes, page);
        for (const char* word : {"时间", "時間", "时刻", "高度", "速度", "运动", "運動", "位置", "秒",   "米",   "坐标",
                                 "坐標", "座標", "位移", "距离", "距離", "水平", "数据", "數據", "实验", "實驗", "帧"})
            if (text && text->contains(QString::fromUtf8(word)))
                return *text;
    }
    if (const std::optional<QString> text = decodeCodePage(bytes, CodePage::Cyrillic);
        text && text->contains(QString::fromUtf8("время"), Qt::CaseInsensitive))
        return *text;
    return decodeCodePage(bytes, CodePage::Western).value_or(QString::fromLatin1(bytes));
}

std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 500);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < 2 * pairs; ++i)
        zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    if (zeros[1] > pairs / 2 && zeros[0] <= pairs / 10)
        return QStringConverter::Utf16LE;
    if (zeros[0] > pairs / 2 && zeros[1] <= pairs / 10)
        return QStringConverter::Utf16BE;
    return {};
}

/// Why not every byte reached the disk; empty if they did. QSaveFile::commit reports neither a failed flush nor a
/// failed sync.
std::optional<QString> stagingFault(QSaveFile& file, QByteArrayView bytes) {
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    // A short write sets no error. The next one does, and names the cause.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return file.errorString();
        bytes = bytes.sliced(written);
    }
    if (!file.flush())
        return file.errorString();
#ifdef Q_OS_UNIX
    // A network drive reports its quota only now. Some file systems cannot sync at all.
    if (::fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP)
        return qt_error_string(errno);
#endif
    return {};
}

QString heldOpenCause() {
    return Tr::tr("it is open in another program, such as Excel. Close it there, and try again");
}

/// Windows ends its own messages with a full stop.
QString asClause(const QString& cause) {
    return cause.endsWith(u'.') || cause.endsWith(u'。') ? cause.chopped(1) : cause;
}

Problem writeRefusal(const QString& path, const QString& cause) {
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
        if (isHeldOpen(file.path, true))
            return writeRefusal(file.path, heldOpenCause());
    std::list<QSaveFile> staged;
    for (const auto& [path, bytes] : files)
        if (const std::optional<QString> fault = stagingFault(staged.emplace_back(path), bytes))
            return writeRefusal(path, *fault);
    for (QSaveFile& file : staged)
        if (!file.commit())
            return writeRefusal(file.fileName(), file.errorString());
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
        return refusal(isHeldOpen(path, false) ? heldOpenCause() : file.errorString());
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

Expected<QString> decodeText(const QByteArray& bytes) {
    QString text;
    if (const auto encoding = wideEncoding(bytes))
        text = QStringDecoder(*encoding)(bytes);
    else if (const auto utf8 = decodedUtf8(bytes))
        text = *utf8;
    else
        text = decodedLegacy(bytes);
    while (text.endsWith(u'\x1a') || text.endsWith(QChar::Null))
        text.chop(1);
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    if (std::ranges::any_of(std::as_const(text), [](QChar character) { return character.unicode() < 8; }))
        return unmet(Tr::tr("it holds binary data, not text"));
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace arcwise
