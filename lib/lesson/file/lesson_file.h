// Opening and saving lessons.
#pragma once

#include "lesson/lesson.h"

#include <QJsonObject>

namespace arcwise {

inline constexpr int kLessonVersion = 3;
inline constexpr int kLessonMegabytes = 20;

/// As much of a lesson as could be read.
struct OpenedLesson {
    struct Omission {
        /// The slide's index in the file. Empty if the painting was omitted.
        std::optional<int> slide;
        Problem problem;
    };

    Lesson lesson;
    QList<Omission> leftOut = {};
};

/// Skips invalid slides and an invalid painting, and fails only if no slide is valid. Error messages include `name`, if
/// it is given.
Expected<OpenedLesson> openLesson(const QByteArray& bytes, const QString& name = {});

/// Fails on any error, so every slide of the result can be solved. The format is described in
/// docs/reference/lesson-format.md.
Expected<Lesson> parseLesson(const QByteArray& bytes);
Expected<Lesson> loadLesson(const QString& path);
/// Like `parseLesson`, for a lesson embedded in another file.
Expected<Lesson> lessonFrom(const QJsonObject& json);
QJsonObject lessonJson(const Lesson& lesson);
QByteArray serializeLesson(const Lesson& lesson);
/// Like `serializeLesson`, but fails if the result could not be opened again.
Expected<QByteArray> encodeLesson(const Lesson& lesson);
Failure saveLesson(const Lesson& lesson, const QString& path);

} // namespace arcwise
