// A slide's numbers by name, which differ between versions of its question.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Keyed by a parameter's id, "2.ID" for the second pinned run's, or "given.1" for the problem's first given.
using Numbers = QMap<QString, double>;

/// Every number on the slide that can vary.
Numbers numbersOn(const Slide& slide);
/// A name that the slide lacks is ignored.
Slide withNumbers(Slide slide, const Numbers& numbers);

/// Stores the sets of numbers in a slide of the students' copy. A number that equals `own` in every set is omitted.
void freezeNumbers(Slide& slide, const Numbers& own, const QList<Numbers>& sets);

} // namespace arcwise
