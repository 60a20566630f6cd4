// A lesson with other numbers, for the versions of a worksheet.
#pragma once

#include "lesson/lesson.h"

#include <cstdint>

namespace arcwise {

inline constexpr int kMostVariants = 40;

/// The lesson with other round numbers for the controls that each slide exposes, and for its problem's givens.
/// Variant 0 is the lesson itself. Each slide keeps its kind of answer: as many solutions, the same results, and
/// words that are still true.
Lesson variantOf(const Lesson& lesson, int variant, std::uint64_t seed);

/// The same for many variants of one lesson, which is then solved only once.
using VariantMaker = std::function<Lesson(int variant, std::uint64_t seed)>;
VariantMaker variantsOf(const Lesson& lesson);

} // namespace arcwise
