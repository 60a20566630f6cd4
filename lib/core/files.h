#pragma once

#include "core/problem.h"

#include <QByteArray>

namespace arcwise {

/// Replaces the file whole, or leaves it as it was.
Failure writeFile(const QString& path, const QByteArray& bytes);
/// Refuses a file over the limit before reading it.
Expected<QByteArray> readFile(const QString& path, int megabyteLimit);
/// Reads UTF-8, UTF-16 and UTF-32 with or without a mark, and the Windows code pages for Western Europe and Chinese.
/// Every kind of line end becomes "\n". Binary data is refused.
Expected<QString> decodeText(const QByteArray& bytes);

} // namespace arcwise
