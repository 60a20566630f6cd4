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

/// If `encoding` is empty, uchardet detects it. Invalid bytes become U+FFFD, and all line endings become "\n". Binary
/// data is rejected, with a message that has no full stop.
Expected<QString> decodeText(const QByteArray& bytes, const QString& encoding = {});

} // namespace arcwise
