// Digits as people write them.
#pragma once

#include "base/format.h"
#include "base/problem.h"

namespace arcwise {

/// Digits as typed, with a decimal point and no grouping. Without a format, 1,500 is refused.
Expected<QString> plainDigits(QString digits, const std::optional<Format>& format);

} // namespace arcwise
