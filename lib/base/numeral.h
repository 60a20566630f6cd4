// The one reader of numbers: in fields, formulas, answers, texts and tables.
#pragma once

#include "base/format.h"
#include "base/problem.h"

namespace arcwise {

struct Numeral {
    double value = 0;
    /// With a decimal point, and with no sign, grouping or exponent.
    QByteArray digits = {};
    /// The decimal mark that it has or implies. Null for a plain whole number.
    QChar mark = {};
    /// It looks like 1,234 or 1.234, and the mark has been taken as the decimal one.
    bool mayBeThousands = false;

    int decimals() const;
    /// The zeros that end a whole number do not count.
    int significantFigures() const;
};

/// Reads a sign, digits with a decimal mark and grouping of either kind, and an exponent such as e-3.
std::optional<Numeral> scanNumeral(QString text);
/// The same, where the format's decimal mark settles "1,500" and "1.500". Without a format, "1,500" is refused.
/// A message does not end its sentence.
Expected<Numeral> readNumeral(const QString& text, const std::optional<Format>& format);

} // namespace arcwise
