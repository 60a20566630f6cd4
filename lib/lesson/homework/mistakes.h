// What a student would get with another value of g, or with one of the usual mistakes.
#pragma once

#include "lesson/homework/outcome.h"
#include "lesson/homework/slide_cases.h"

namespace arcwise {

/// What is asked, with each of the other values that textbooks give the Earth's g. Empty away from the Earth.
std::vector<double> valuesWithOtherGravity(SlideCases& cases, const Ask& ask, UnitSystem system);
/// What is asked, had it been worked out with this mistake. Empty where the mistake cannot be made.
std::vector<double> mistakenValues(SlideCases& cases, const Ask& ask, Outcome mistake);

} // namespace arcwise
