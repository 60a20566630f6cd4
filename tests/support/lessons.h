// Small lessons, written as a teacher's file would have them.
#pragma once

#include "lesson/file/lesson_file.h"

#include <stdexcept>

namespace arcwise {

/// Each slide is a projectile's further fields.
inline Lesson lessonOfSlides(const QByteArrayList& slides, const QByteArray& title = "Throws") {
    const Expected<Lesson> lesson = parseLesson(R"({"format": "arcwise-lesson", "version": 3, "title": ")" + title +
                                                R"(", "slides": [{"model": "projectile", )" +
                                                slides.join(R"(}, {"model": "projectile", )") + "}]}");
    if (!lesson)
        throw std::runtime_error(lesson.problem().message.toStdString());
    return *lesson;
}

/// Over level ground, with g = 9.81.
inline double levelRange(const Scenario& scenario) {
    return std::pow(scenario.value("speed"), 2) * std::sin(scenario.value("angle") * std::numbers::pi / 90) / 9.81;
}

/// Whether a ball gets over a river, with the right choice tied to its range.
inline QByteArray tiedRiver() {
    return R"("title": "The river", "asks": ["range"],
        "question": "A ball is kicked at {speed} and {angle}. The river is 38 m wide. Does it get across?",
        "answer": "Yes: it goes {range}.", "answer_when": "range > 38 m", "answer_otherwise": "No: it goes {range}.",
        "choices": [{"text": "Yes", "right": true, "when": "range > 38 m"}, {"text": "No", "when": "otherwise"}])";
}

} // namespace arcwise
