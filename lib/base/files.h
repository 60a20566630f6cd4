// Reading and writing files whole.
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

} // namespace arcwise
