// The number parser shared by input fields, formulas, answers, texts and tables.
#pragma once

#include "base/format.h"
#include "base/problem.h"

namespace arcwise {

struct Numeral {
    double value = 0;
    /// The digits and any decimal point, without sign, grouping or exponent.
    QByteArray digits = {};
    /// The decimal mark that was typed, or that the grouping implies. Null for a plain whole number.
    QChar mark = {};
    /// The number looks like 1,234 or 1.234. `value` takes the mark as a decimal mark, but it may group thousands.
    bool mayBeThousands = false;

    int decimals() const;
    /// Trailing zeros of a whole number do not count.
    int significantFigures() const;
};

/// Reads a sign, digits with a decimal mark and grouping of either kind, and an exponent such as e-3.
std::optional<Numeral> scanNumeral(QString text);
/// As `scanNumeral`, but the format's decimal mark decides what "1,500" and "1.500" mean. Without a format, "1,500" is
/// rejected. Error messages have no full stop.
Expected<Numeral> readNumeral(const QString& text, const std::optional<Format>& format);

} // namespace arcwise
