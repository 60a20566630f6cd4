// Making zip archives for the readers to open.
#pragma once

#include "base/files.h"

#include <QTemporaryDir>
#include <zip.h>

namespace arcwise {

inline Expected<QByteArray> zipped(const std::vector<std::pair<QByteArray, QByteArray>>& namesAndBytes) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("made.zip");
    zip_t* archive = zip_open(path.toUtf8(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : namesAndBytes)
        zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), ZIP_FL_ENC_UTF_8);
    zip_close(archive);
    return readFile(path, 1000);
}

} // namespace arcwise
