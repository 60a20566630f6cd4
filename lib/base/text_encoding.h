// Turning the bytes of a file into text.
#pragma once

#include "base/problem.h"

#include <QStringList>

namespace arcwise {

/// The encodings that the user is offered. iconv knows each of them on every system.
inline QStringList commonEncodings() {
    return {"UTF-8",        "UTF-16LE",     "UTF-16BE", "WINDOWS-1250", "WINDOWS-1251", "WINDOWS-1252",
            "WINDOWS-1253", "WINDOWS-1254", "GB18030",  "BIG5",         "SHIFT_JIS",    "EUC-KR"};
}

/// With no `encoding`, uchardet names one. Bytes that are not valid in it become U+FFFD, and every kind of line end
/// becomes "\n". Binary data is refused. A message does not end its sentence.
Expected<QString> decodeText(const QByteArray& bytes, const QString& encoding = {});

} // namespace arcwise
