// Numbers and symbols as text.
#pragma once

#include "core/unit.h"

namespace arcwise {

/// How numbers are written for people. Values come in as SI and degrees.
struct Format {
    UnitSystem system = UnitSystem::Metric;
    int digits = 3;
    QChar decimalPoint = u'.';

    friend bool operator==(const Format&, const Format&) = default;

    double shown(double value, Unit unit) const { return value / unitSize(unit, system); }
    QString symbol(Unit unit) const { return unitSymbol(unit, system); }
    /// A result, to the significant figures: 20.0, 1.23×10⁶.
    QString number(double value) const;
    /// An input, without trailing zeros: 20, 9.81.
    QString trimmed(double value, int figures = 6) const;
    QString result(double value, Unit unit) const { return withUnit(number(shown(value, unit)), unit); }
    QString given(double value, Unit unit) const { return withUnit(trimmed(shown(value, unit)), unit); }
    QString withUnit(const QString& number, Unit unit) const;
};

/// For numbers in messages that are made where no Format is at hand: SI, with the decimal mark that the user reads.
Format messageFormat();
void setMessageDecimalPoint(QChar mark);

/// The shortest text that reads back as the same double.
QString exactNumber(double value);
double roundedToFigures(double value, int figures);
QString superscript(const QString& digits);
QString withoutSuperscripts(const QString& text);
/// A quantity's symbol without markup: "v_0" gives v₀.
QString plainSymbol(const QString& symbol);

} // namespace arcwise
