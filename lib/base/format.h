// Numbers and symbols as text.
#pragma once

#include "base/unit.h"

#include <QMap>

namespace arcwise {

/// The teacher's choices for how derivations are written. They are saved with the lesson.
struct WorkingStyle {
    enum class Method { Algebra, Calculus };
    enum class Letters {
        V0,
        Suvat,
        Vectors, ///< As Suvat, with vectors in i and j
        Columns, ///< As Suvat, with column vectors
    };
    /// The form in which a worked solution quotes the equations of constant acceleration.
    enum class Equations {
        Suvat,      ///< s = ut + ½at²
        Components, ///< y = y₀ + v_y0 t + ½a_y t²
        Gravity,    ///< y = y₀ + v₀y t − ½gt²
    };
    /// The standard results for a projectile that a worked solution may quote without deriving them.
    enum class Quoted { Range, None, All };

    Method method = Method::Algebra;
    Letters letters = Letters::V0;
    /// Write exact values: √3/2 instead of 0.866.
    bool exact = false;
    /// Every step starts expanded to its full algebra.
    bool full = false;
    /// The parabola's three forms, with their marks on the stage.
    bool parabola = false;
    /// Include the extra steps of the full algebra, but collapsed. Never saved.
    bool extras = false;
    Equations equations = Equations::Suvat;
    Quoted quoted = Quoted::Range;

    friend bool operator==(const WorkingStyle&, const WorkingStyle&) = default;

    bool usesVectors() const { return letters == Letters::Vectors || letters == Letters::Columns; }
};

/// The enumerators' names in files and on the command line.
inline QStringList methodNames() {
    return {"algebra", "calculus"};
}
inline QStringList lettersNames() {
    return {"v0", "suvat", "vectors", "columns"};
}
inline QStringList equationsNames() {
    return {"suvat", "components", "gravity"};
}
inline QStringList quotedNames() {
    return {"range", "none", "all"};
}

/// A display unit.
struct ShownUnit {
    QString symbol;
    /// In SI.
    double size = 1;
    /// Larger than the unit system's base unit, such as km or h.
    bool large = false;
};

/// How numbers are written for people. Values come in as SI and degrees.
struct Format {
    UnitSystem system = UnitSystem::Metric;
    int digits = 3;
    QChar decimalPoint = u'.';
    WorkingStyle style = {};
    /// The symbols that the chosen notation replaces, for the current model.
    QMap<QString, QString> letters = {};
    /// The values are not measurements, so a result is written 3 and not 3.00.
    bool pureNumbers = false;

    friend bool operator==(const Format&, const Format&) = default;

    double shown(double value, Unit unit) const { return value / unitSize(unit, system); }
    QString symbol(Unit unit) const { return unitSymbol(unit, system); }
    QString letter(const QString& symbol) const { return letters.value(symbol, symbol); }
    /// The unit that suits a value of this size.
    ShownUnit unitFor(double value, Unit unit) const;
    /// A result in such a unit. `numberIn` gives only the number, and `fitted` adds the unit: 5,570 km, 6.20 h.
    QString numberIn(double value, const ShownUnit& unit) const;
    QString fitted(double value, Unit unit) const;

    /// A result, to `digits` significant figures: 20.0, 1.23×10⁶.
    QString number(double value) const;
    /// An input, without trailing zeros: 20, 9.81.
    QString trimmed(double value, int figures = 6) const;
    QString result(double value, Unit unit) const { return withUnit(number(shown(value, unit)), unit); }
    QString given(double value, Unit unit) const { return withUnit(trimmed(shown(value, unit)), unit); }
    QString withUnit(const QString& number, Unit unit) const;
};

/// The format for messages built where no Format is available: SI, with the user's decimal mark.
Format messageFormat();
void setMessageDecimalPoint(QChar mark);
/// The point or the comma, by the system's region.
QChar systemDecimalPoint();

/// The shortest text that reads back as the same double.
QString exactNumber(double value);
double roundedToFigures(double value, int figures);
QString superscript(const QString& digits);
QString withoutSuperscripts(const QString& text);
/// Ends the id and the symbol of a quantity's square.
inline constexpr QLatin1String kSquared("^2");
inline QString withoutSquare(const QString& name) {
    return name.endsWith(kSquared) ? name.chopped(kSquared.size()) : name;
}
/// The symbol in a moving observer's frame: v_x becomes v′_x.
inline QString primed(QString symbol) {
    return symbol.insert(withoutSquare(symbol).section(u'_', 0, 0).size(), u'′');
}
/// A quantity's symbol without markup: "v_0" gives v₀.
QString plainSymbol(const QString& symbol);

} // namespace arcwise
