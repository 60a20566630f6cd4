// Numbers and symbols as text.
#pragma once

#include "base/unit.h"

#include <QMap>

namespace arcwise {

/// How a teacher wants the mathematics told. It is saved with her lesson.
struct WorkingStyle {
    enum class Method { Algebra, Calculus };
    enum class Letters { V0, Suvat };

    Method method = Method::Algebra;
    Letters letters = Letters::V0;
    /// √3/2 for 0.866.
    bool exact = false;
    /// Every step starts open.
    bool full = false;
    /// The parabola's three forms, with their marks on the stage.
    bool parabola = false;
    /// Has the extra steps of the full algebra, though they are not open. It is never saved.
    bool extras = false;

    friend bool operator==(const WorkingStyle&, const WorkingStyle&) = default;
};

/// The names under which the enumerations are saved and typed.
inline QStringList methodNames() {
    return {"algebra", "calculus"};
}
inline QStringList lettersNames() {
    return {"v0", "suvat"};
}

/// A unit in which something is shown.
struct ShownUnit {
    QString symbol;
    /// In SI.
    double size = 1;
    /// A larger one than the system's own, such as km or h.
    bool large = false;
};

/// How numbers are written for people. Values come in as SI and degrees.
struct Format {
    UnitSystem system = UnitSystem::Metric;
    int digits = 3;
    QChar decimalPoint = u'.';
    WorkingStyle style = {};
    /// The symbols that the style of working writes otherwise, for the model at hand.
    QMap<QString, QString> letters = {};

    friend bool operator==(const Format&, const Format&) = default;

    double shown(double value, Unit unit) const { return value / unitSize(unit, system); }
    QString symbol(Unit unit) const { return unitSymbol(unit, system); }
    QString letter(const QString& symbol) const { return letters.value(symbol, symbol); }
    /// The unit that suits a value of this size.
    ShownUnit unitFor(double value, Unit unit) const;
    /// A result's number in that unit, and the same with the unit: 5,570 km, 6.20 h.
    QString numberIn(double value, const ShownUnit& unit) const;
    QString fitted(double value, Unit unit) const;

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
/// As a moving observer has it: v_x gives v′_x.
inline QString primed(QString symbol) {
    return symbol.insert(symbol.contains(u'_') ? symbol.indexOf(u'_') : symbol.size(), u'′');
}
/// A quantity's symbol without markup: "v_0" gives v₀.
QString plainSymbol(const QString& symbol);

} // namespace arcwise
