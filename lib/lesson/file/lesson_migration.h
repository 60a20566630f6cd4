// Brings the JSON of an older lesson to today's format, one version at a time, before it is read.
#pragma once

#include <QJsonObject>

namespace arcwise {

/// What it cannot make sense of is left for the reader to report.
QJsonObject migratedLesson(QJsonObject lesson);

} // namespace arcwise
