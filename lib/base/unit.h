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
    SquareSpeed
};

/// Feet come with slugs and pounds-force, so that every formula holds with the numbers shown.
enum class UnitSystem { Metric, Feet };

QString unitSymbol(Unit unit, UnitSystem system = UnitSystem::Metric);
/// The size of the system's unit in SI.
double unitSize(Unit unit, UnitSystem system);
/// The size in SI of a unit as someone typed it, if it measures the same thing as `unit`.
std::optional<double> typedUnitSize(const QString& typed, Unit unit);
/// Of anything that can be measured.
bool namesAUnit(const QString& typed);
QStringList unitSpellings(Unit unit);

} // namespace arcwise
