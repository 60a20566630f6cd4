// Upgrades the JSON of an older lesson to the current format, one version at a time, before it is read.
#pragma once

#include <QJsonObject>

namespace arcwise {

/// Malformed parts are left unchanged, for the reader to report.
QJsonObject migratedLesson(QJsonObject lesson);

} // namespace arcwise
