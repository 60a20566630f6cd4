// The numbers of a slide by name, which a version of its question may change.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Under a parameter's id, "2.ID" for the second pinned run's, or "given.1" for the first given of the problem.
using Numbers = QMap<QString, double>;

/// Every number on the slide that can vary.
Numbers numbersOn(const Slide& slide);
/// A name that the slide lacks is ignored.
Slide withNumbers(Slide slide, const Numbers& numbers);

/// Gives a copy's slide its sets of numbers. Those that are `own` in every set are left out.
void freezeNumbers(Slide& slide, const Numbers& own, const QList<Numbers>& sets);

} // namespace arcwise
