// What each system does in its own way with files and their text.
#pragma once

#include <QString>

#include <optional>

namespace arcwise {

enum class CodePage { Cyrillic = 1251, Western = 1252, Big5 = 950, Gb18030 = 54936 };

/// None if the bytes are not valid in it. Qt itself knows these only where it is built with ICU.
std::optional<QString> decodeCodePage(const QByteArray& bytes, CodePage page);

/// Whether another program has the file open in a way that keeps this one from it. Only Windows has such a thing.
bool isHeldOpen(const QString& path, bool toReplace);

} // namespace arcwise
