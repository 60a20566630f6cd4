// Reading homework that was set with release 2.0. Neither its students' copies nor its hand-ins store the students'
// numbers, so they are generated again here exactly as release 2.0 generated them.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// How many sets of numbers a format 2 homework has.
inline constexpr int kFormatTwoSets = 97;

/// Adds the sets of numbers to a students' copy that was saved without them. Any other lesson is left unchanged.
void migrateStudentsCopy(Lesson& lesson, int savedVersion);

/// The homework that release 2.0 would have set from a lesson.
class FormatTwoHomework {
public:
    explicit FormatTwoHomework(Lesson lesson);

    /// The `homework` id of its students' copy.
    const QString& id() const { return m_id; }
    /// The students' copy with its numbers, for a hand-in that carries no questions. Fails if the hand-in names another
    /// homework.
    Expected<Lesson> copyFor(const QString& homeworkId);

private:
    Lesson m_lesson;
    QString m_id;
    /// Built on first use, because generating the numbers is slow.
    std::optional<Lesson> m_copy;
};

} // namespace arcwise
