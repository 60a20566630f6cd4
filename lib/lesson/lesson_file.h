#pragma once

#include "lesson/lesson.h"

#include <QJsonObject>

namespace arcwise {

inline constexpr int kLessonVersion = 1;
inline constexpr int kLessonMegabytes = 20;

/// The format is described in docs/lesson-format.md. Every slide of a lesson that is read can be solved.
Expected<Lesson> parseLesson(const QByteArray& bytes);
Expected<Lesson> loadLesson(const QString& path);
QByteArray serializeLesson(const Lesson& lesson);
/// Refuses a lesson that could not be opened again.
Failure saveLesson(const Lesson& lesson, const QString& path);
/// Every value by its id, with choices as text.
QJsonObject valuesJson(const Scenario& scenario);

/// The names under which the enumerations are saved.
inline QStringList aimNames() {
    return {"free", "straight", "low", "high"};
}
inline QStringList goalNames() {
    return {"result", "through", "maximum"};
}

} // namespace arcwise
