// Parses a number or a calculation with its unit. Input fields, the command line and marking all use it.
#pragma once

#include "base/format.h"
#include "base/problem.h"
#include "formula/expr.h"

namespace arcwise {

struct Amount {
    /// In the unit that was typed.
    double number = 0;
    /// That unit's size in SI and degrees. Empty if the unit has the wrong dimension.
    std::optional<double> size = {};
    /// The unit as typed. If it is empty, `size` is that of the format's unit.
    QString unit = {};
    /// None for a plain number.
    std::optional<Expr> calculation = {};
    /// The significant figures of a plain number. Trailing zeros of a whole number do not count.
    int figures = 0;

    std::optional<double> value() const { return size ? std::optional(number * *size + 0.0) : std::nullopt; }
};

/// `text` must have been normalised by `plainEntry`. Error messages have no full stop.
Expected<Amount> readAmount(const QString& text, Unit unit, const std::optional<Format>& format);

/// Reads a number with an optional unit, and gives it in SI and degrees.
/// With a `format`, a bare number is in its units and "1,500" and "1.500" follow its decimal point; without, "1,500" is
/// refused.
Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format = {});

/// Whether the text is a unit of any known quantity, in symbols or in words.
bool isSomeUnit(const QString& typed);
/// The positions from which the rest of the text spells `unit`, longest spelling first.
std::vector<qsizetype> unitStarts(const QString& text, Unit unit);

/// Part of an entry that can be read in two ways, such as 9·8, with an unambiguous spelling of each reading.
struct Ambiguity {
    qsizetype start = 0;
    QString typed;
    QString asDecimal;
    QString otherwise;

    /// Names both readings. The message has no full stop.
    QString message() const;
};

/// The first raised dot between two whole numbers, unless it comes before a power of ten.
std::optional<Ambiguity> ambiguousRaisedDot(const QString& text, QChar decimalPoint);
/// The first number such as 2,258 whose mark is not `decimalPoint`, and so may also group thousands.
std::optional<Ambiguity> ambiguousDecimalMark(const QString& text, QChar decimalPoint);

} // namespace arcwise
