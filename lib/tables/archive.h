// Zip archives in memory, which is what workbooks and Tracker's projects are.
#pragma once

#include "base/problem.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

struct zip;

namespace arcwise {

/// All that one archive may unpack to.
inline constexpr int kUnpackedMegabytes = 200;

class Archive {
public:
    static Expected<Archive> open(const QByteArray& bytes);

    const QStringList& names() const { return m_names; }
    /// Refuses, by the size that it states, what would pass the limit.
    Expected<QByteArray> unpack(const QString& name);

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_zip;
    QStringList m_names;
    qint64 m_room = kUnpackedMegabytes * 1'000'000LL;
};

} // namespace arcwise
