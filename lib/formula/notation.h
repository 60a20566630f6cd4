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
/// `text` is a number as Format writes it.
Notation notateNumber(const QString& text);
/// A value in SI and radians, rounded and with its unit.
Notation notateResult(Value value, Unit unit, const Format& format);
/// The same in a larger unit such as km, if one suits it.
std::optional<Notation> notateInLargeUnit(Value value, Unit unit, const Format& format);
/// In the larger unit if one suits it, and otherwise in the usual one.
Notation notateFittedResult(Value value, Unit unit, const Format& format);
/// A value in SI and degrees, as a result in the unit that suits its size.
Notation notateValue(double value, Unit unit, const Format& format);

} // namespace arcwise
