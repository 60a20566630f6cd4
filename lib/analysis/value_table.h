// A motion, or measurements, as a table.
#pragma once

#include "analysis/sampling.h"
#include "tables/measurements.h"
#include "tables/table_writer.h"

namespace arcwise {

/// This table and `measuredTable` are in the format's units, which their headings name.
ValueTable motionTable(const Run& run, const TableTimes& times, const Format& format);
/// The time, the position and the velocity from each point's neighbours. If any points are left out, they have no
/// velocity, and 0 in a last column.
ValueTable measuredTable(const Measurements& measurements, const Format& format);

/// In SI and degrees, under bare ids, for programs.
ValueTable plainMotionTable(const Run& run, const TableTimes& times);

} // namespace arcwise
