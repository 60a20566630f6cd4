// Reading and writing files whole, and decoding their text.
#pragma once

#include "base/problem.h"

#include <QByteArray>

#include <vector>

namespace arcwise {

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// Replaces the file whole, or leaves it as it was.
Failure writeFile(const QString& path, const QByteArray& bytes);
/// No file is replaced until every byte of all of them is on the disk.
Failure writeFiles(const std::vector<FileContent>& files);
/// Also through a link, and in a folder that ignores case. Neither file need exist.
bool isSameFile(const QString& a, const QString& b);
/// The extension, in lower case.
QString formatOf(const QString& path);
/// Refuses a file over the limit before reading it.
Expected<QByteArray> readFile(const QString& path, int megabyteLimit);
/// Reads UTF-8, UTF-16 and UTF-32 with or without a mark, and the Windows code pages for Western Europe and Chinese.
/// Every kind of line end becomes "\n". Binary data is refused.
Expected<QString> decodeText(const QByteArray& bytes);

} // namespace arcwise
