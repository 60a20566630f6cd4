// A lesson as its pupils get it.
#pragma once

#include "lesson/solved_slide.h"
#include "lesson/variants.h"

namespace arcwise {

/// Pupils' numbers are drawn from so many sets.
inline constexpr int kNumberSets = 97;
inline constexpr int kMostNameLength = 80;

/// With no notes, answers, right choices or class sketches, and with every slide asking first. A copy stays as it is.
Lesson pupilsCopy(const Lesson& lesson);
/// The same however it is capitalised or spaced.
QString nameKey(const QString& name);
/// As it is shown and saved: on one line, and with nothing that cannot be printed.
QString tidiedName(QString name);
int numberSetOf(const QString& name);
/// The pupils' copy with one of the sets of numbers.
Lesson withNumbers(const Lesson& copy, int set);
Lesson withNumbers(const VariantMaker& ofCopy, int set);
/// What a pupil types an answer to: not what the slide states.
QStringList questionsOn(const Slide& slide);
/// One shot at a target, with a value that has to be worked out.
bool isChallenge(const Slide& slide);

} // namespace arcwise
