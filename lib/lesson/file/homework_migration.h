// Reading homework that was set with release 2.0: students' copies in lesson format 2, and hand-ins in format 1.
// Neither stores the students' numbers, so they are generated again here exactly as release 2.0 generated them.
#pragma once

#include "lesson/lesson.h"
#include "lesson/slide/json_cursor.h"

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

/// The homework that a hand-in answers.
struct AnsweredHomework {
    QString id;
    /// Empty in hand-in format 1, which stores only the id.
    QJsonObject questions;
    /// The field at which to report a missing id.
    JsonCursor field;
};

/// Reads it from a hand-in of any version. `json` is the cursor at the root of `document`.
AnsweredHomework readAnsweredHomework(const QJsonValue& document, const JsonCursor& json, int version);
/// A slide's hint counts, one for each part. Hand-in format 1 has a single count for the whole slide.
std::vector<JsonCursor> hintCountFields(const JsonCursor& hints, int version);

} // namespace arcwise
