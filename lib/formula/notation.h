// Converts an expression tree to its written form.
#pragma once

#include "formula/derivation.h"

namespace arcwise {

/// How a formula is written, with every bracket decided. The typesetter and the printers all start from it.
struct Notation {
    enum class Kind {
        Row,
        Symbol,
        Number,
        Word, ///< A function's name, or the d of a derivative
        Unit,
        Operator, ///< Between two operands
        Sign,
        Comma,
        Conjunction, ///< The word between alternatives
        Fraction,
        Power,
        Radical,
        Brackets,
        Bars,
        Column, ///< A column vector, with one part for each component
    };

    Kind kind = Kind::Row;
    QString text = {};
    std::vector<Notation> parts = {};
    Hue hue = Hue::Ink;
    /// The id of the quantity that a symbol or number stands for.
    QString quantity = {};
    /// `marked`: changed since the previous line. `struck`: about to cancel.
    bool marked = false;
    bool struck = false;
    /// Plain text puts no space before it.
    bool joined = false;
};

Notation notate(const Expr& expr, const Format& format);
Notation notateSymbol(const QString& symbol, Hue hue);
/// A value in SI and degrees, as a result in the unit that suits its size.
Notation notateValue(double value, Unit unit, const Format& format);

/// A line as it is shown: `left`, then "=" before each of `rights`.
struct Equation {
    Notation left;
    std::vector<Notation> rights;
    /// The last of `rights` is the value with its unit.
    bool endsInResult = false;
    QChar sign = u'=';
};

std::vector<Equation> equationsOf(const Line& line, const Format& format);
/// The format in which a line and its reason are written. A worked solution has already chosen its letters.
Format formatFor(const Line& line, Format format);

/// Whether the line defines something that changes along the motion.
bool hasReading(const Line& line);
/// Such a line's value at one moment: x(1.20 s) = 17.0 m.
Equation readingOf(const Line& line, const Format& format, Moment moment);
/// The right side of `readingOf`.
Notation readingValue(const Line& line, const Format& format, Moment moment);

/// A definition with numbers substituted, rounded like a result: y = 14.1t − 4.91t².
Equation numericalForm(const Line& line, const Format& format);

} // namespace arcwise
