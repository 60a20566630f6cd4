// The table of a lab: the measured columns, the velocities, and the student's calculated columns.
#pragma once

#include "lab/lab_unit.h"
#include "lab/write_up.h"
#include "tables/measurements.h"

namespace arcwise {

/// A longer table is thinned evenly.
inline constexpr int kMostLabRows = 2000;

struct LabColumn {
    enum class Kind { Measured, Velocity, Calculated };

    QString name;
    LabUnit unit;
    Kind kind;
    /// The formula as the student typed it. Empty if it equals the column's name.
    QString formula = {};
    /// NaN where there is no value.
    std::vector<double> values = {};
    std::vector<double> errors = {};

    /// Such as "t² (s²)".
    QString heading() const;
};

struct LabTable {
    /// In SI, with t first.
    std::vector<LabColumn> columns;
    /// Why each calculated column that is missing could not be read.
    QStringList problems = {};
    double positionError = 0;

    const std::vector<double>& times() const { return columns.front().values; }
    /// Null if there is none.
    const LabColumn* find(const QString& name) const;
};

/// The points in use, at the file's own times unless its clock had run for long before them.
QList<Measured> labPoints(const Measurements& measurements);
/// Errors are propagated to first order, from independent errors in the times and positions.
LabTable labTable(const QList<Measured>& points, bool hasX, const WriteUp& writeUp);

} // namespace arcwise
