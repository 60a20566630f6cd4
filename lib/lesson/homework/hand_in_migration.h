// Hand-in format 1, which has no questions, student id or times.
#pragma once

#include "lesson/file/homework_migration.h"
#include "lesson/homework/hand_in.h"
#include "lesson/slide/json_cursor.h"

#include <compare>

namespace arcwise {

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

/// Adds the questions to a hand-in that lacks them. Fails if it does not answer `homework`.
Expected<HandIn> migratedForMarking(HandIn work, FormatTwoHomework& homework);
/// Adds what unfinished work lacks, so that the student can continue it.
HandIn migratedForResuming(HandIn work, const Lesson& copy);
/// For two hand-ins of which one has no student id: which continues the other's answers, or unordered if neither does.
/// Empty if both have ids.
std::optional<std::partial_ordering> orderByAnswers(const HandIn& a, const HandIn& b);

} // namespace arcwise
