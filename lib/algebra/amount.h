// A number or a calculation with its unit. Fields, the command line and marking all read values through here.
#pragma once

#include "base/format.h"
#include "base/problem.h"
#include "formula/expr.h"

namespace arcwise {

struct Amount {
    /// In the unit that was typed.
    double number = 0;
    /// That unit's size in SI and degrees. None if it measures something other than what is wanted.
    std::optional<double> size = {};
    /// As typed. If it is empty, `size` is that of the format's unit.
    QString unit = {};
    /// None for a plain number.
    std::optional<Expr> calculation = {};
    /// The significant figures of a plain number. The zeros that end a whole number do not count.
    int figures = 0;

    std::optional<double> value() const { return size ? std::optional(number * *size + 0.0) : std::nullopt; }
};

/// `text` is as `plainEntry` leaves it. A message does not end its sentence.
Expected<Amount> readAmount(const QString& text, Unit unit, const std::optional<Format>& format);

/// Reads a number with an optional unit, and gives it in SI and degrees.
/// With a `format`, a bare number is in its units and "1,500" and "1.500" follow its decimal point; without, "1,500" is
/// refused.
Expected<double> parseValue(const QString& text, Unit unit, const std::optional<Format>& format = {});

/// Of any quantity that the program has, in symbols or in words.
bool isSomeUnit(const QString& typed);
/// The places at which the rest of the text is one of the unit's spellings, with the longest spelling first.
std::vector<qsizetype> unitStarts(const QString& text, Unit unit);

/// A part of an entry that has two readings, such as 9·8. Each of them is written so that it has only one.
struct Ambiguity {
    qsizetype start = 0;
    QString typed;
    QString asDecimal;
    QString otherwise;

    /// Names both readings. It does not end its sentence.
    QString message() const;
};

/// The first raised dot between two whole numbers, unless it comes before a power of ten.
std::optional<Ambiguity> raisedDotIn(const QString& text, QChar decimalPoint);
/// The first number such as 2,258 whose mark is not `decimalPoint`, and so may also group thousands.
std::optional<Ambiguity> foreignMarkIn(const QString& text, QChar decimalPoint);

} // namespace arcwise
