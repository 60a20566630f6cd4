// Numbers, units and names as people type them.
#pragma once

#include "core/format.h"
#include "core/problem.h"

namespace arcwise {

/// Reads a number with an optional unit, and gives it in SI and degrees.
/// With a `format`, a bare number is in its units and "1,500" and "1.500" follow its decimal point; without, "1,500" is
/// refused.
Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format = {});

/// The refusal of a name that is not among `known`, with the nearest that is. `what` is such as "parameter".
Problem unknownName(const QString& what, const QString& name, const QStringList& known);

/// Digits as typed, with a decimal point and no grouping. Without a format, 1,500 is refused.
Expected<QString> plainDigits(QString digits, const std::optional<Format>& format);
qsizetype editDistance(const QString& a, const QString& b);

} // namespace arcwise
