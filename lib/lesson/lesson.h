// A lesson: all that is saved and can be undone.
#pragma once

#include "analysis/brush.h"
#include "lesson/slide/slide.h"

#include <QDateTime>
#include <QJsonObject>

namespace arcwise {

inline constexpr int kMostSlides = 1000;

/// A homework that was set from a lesson, as it stood then.
struct Assignment {
    /// The `homework` of the students' copy.
    QString id;
    QDateTime time;
    /// As a hand-in carries them.
    QJsonObject questions;
    /// For each slide, as `voteKeyOf` gives it.
    QList<QStringList> voteKeys;
    /// Of the whole copy but for its id. It tells whether the lesson would set the same homework today.
    QString fingerprint;

    friend bool operator==(const Assignment&, const Assignment&) = default;
};

/// What ties a lesson to its hand-ins. It is saved, and never undone.
struct HomeworkRecord {
    /// The same through every edit, and in the students' copy. A lesson that has none goes by its title.
    QString lessonId = {};
    QList<Assignment> assignments = {};

    friend bool operator==(const HomeworkRecord&, const HomeworkRecord&) = default;
};

struct Lesson {
    QString title = {};
    QString summary = {};
    /// Never empty.
    QList<Slide> slides = {};
    /// What has been painted with the brushes.
    Painting painting = {};
    WorkingStyle style = {};
    /// For the teacher: what the class should learn, the wrong idea that it meets, and how to run it.
    QString aim = {};
    QString misconception = {};
    QString notes = {};
    /// Its length, and its place in a unit. 0 where they are not given.
    int minutes = 0;
    int day = 0;
    /// In a students' copy: what tells this homework from any other.
    QString homework = {};
    HomeworkRecord record = {};

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

/// What the window starts with: one throw.
Lesson blankLesson();
/// Validates it as `checkSlide` does. The caller is about to solve the slide at `solvedNext`, so new values there are
/// not solved twice.
Failure checkLesson(const Lesson& lesson, const Lesson* checked = nullptr, int solvedNext = -1);

} // namespace arcwise
