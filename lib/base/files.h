// Reading whole files, and writing them atomically.
#pragma once

#include "base/problem.h"

#include <QByteArray>

#include <vector>

namespace arcwise {

struct FileContent {
    QString path;
    QByteArray bytes;
};

/// Atomic: on failure the existing file is left unchanged.
Failure writeFile(const QString& path, const QByteArray& bytes);
/// No file is replaced until every byte of all of them is on the disk.
Failure writeFiles(const std::vector<FileContent>& files);
/// Follows symbolic links, and allows for case-insensitive folders. Neither file has to exist.
bool isSameFile(const QString& a, const QString& b);
/// The extension, in lower case.
QString formatOf(const QString& path);
/// Refuses a file over the limit before reading it.
Expected<QByteArray> readFile(const QString& path, int megabyteLimit);

} // namespace arcwise
