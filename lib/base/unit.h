// Units, their symbols and their sizes.
#pragma once

#include <QStringList>

#include <optional>

namespace arcwise {

enum class Unit {
    None,
    Metre,
    Second,
    Speed,
    Acceleration,
    Degree,
    Radian,
    Kilogram,
    Newton,
    Joule,
    Density,
    MassRate,
    GravityParameter,
    AngularSpeed,
    AngularMomentum,
    PerMetre,
    PerSecond,
    SquareMetre,
    SquareSpeed,
    SquareSecond
};

/// Feet go with slugs and pounds-force. The system is coherent, so every formula holds for the numbers shown.
enum class UnitSystem { Metric, Feet };

QString unitSymbol(Unit unit, UnitSystem system = UnitSystem::Metric);
/// The size of the system's unit in SI.
double unitSize(Unit unit, UnitSystem system);
/// The size in SI of a unit as someone typed it, if it measures the same thing as `unit`.
std::optional<double> typedUnitSize(const QString& typed, Unit unit);
/// Whether the text is the symbol of a unit of any kind.
bool namesAUnit(const QString& typed);
QStringList unitSpellings(Unit unit);

} // namespace arcwise
