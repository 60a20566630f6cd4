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
        /// The slide's place in the file, from 0. None for the painting.
        std::optional<int> slide;
        Problem problem;
    };

    Lesson lesson;
    QList<Omission> leftOut = {};
};

/// Leaves out what is faulty, and refuses only a file with no sound slide. A message names the file, if it has a
/// `name`.
Expected<OpenedLesson> openLesson(const QByteArray& bytes, const QString& name = {});

/// The format is described in docs/lesson-format.md. Any fault refuses the lesson, so every slide can be solved.
Expected<Lesson> parseLesson(const QByteArray& bytes);
Expected<Lesson> loadLesson(const QString& path);
/// The same for a lesson that another file holds.
Expected<Lesson> lessonFrom(const QJsonObject& json);
QJsonObject lessonJson(const Lesson& lesson);
QByteArray serializeLesson(const Lesson& lesson);
/// Refuses a lesson that could not be opened again.
Expected<QByteArray> encodeLesson(const Lesson& lesson);
Failure saveLesson(const Lesson& lesson, const QString& path);

} // namespace arcwise
