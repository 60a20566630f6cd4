// Setting homework: the students' copy, and each student's numbers.
#pragma once

#include "lesson/question/versions.h"

namespace arcwise {

inline constexpr int kMostNameLength = 80;

/// A new homework, with an identity of its own. It has the questions and their sets of numbers, and no notes, answers,
/// right choices or sketches. Every slide asks first. A copy stays as it is.
Lesson studentsCopy(const Lesson& lesson);
/// What the teacher's lesson keeps of a copy that was just made from it.
Assignment assignmentOf(const Lesson& lesson, const Lesson& copy);
/// What a hand-in carries of a copy: all that marking needs, and no photographs or measurements.
QJsonObject questionsOf(const Lesson& copy);
/// The same for equal questions, whichever homework they were set in.
QByteArray digestOf(const Lesson& copy);

QString newId();
/// The id that a lesson with none goes by.
QString idFromTitle(const QString& title);

/// The same however it is capitalised or spaced.
QString nameKey(const QString& name);
/// As it is shown and saved: on one line, and with nothing that cannot be printed.
QString tidiedName(QString name);

/// One of a slide's sets of numbers, counted round and round. Empty if its numbers do not vary.
Numbers numberSet(const Slide& slide, std::uint64_t index);
/// The set that a student of this name gets on one slide of a copy.
Numbers numbersFor(const QString& name, const Lesson& copy, int slide);
/// One shot at a target, with a value that has to be worked out.
bool isChallenge(const Slide& slide);

} // namespace arcwise
