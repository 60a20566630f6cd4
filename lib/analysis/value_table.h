// A table on its way to a spreadsheet.
#pragma once

#include "analysis/measurements.h"
#include "analysis/sampling.h"

namespace arcwise {

struct ValueTable {
    QStringList headings;
    qsizetype rows = 0;
    /// Not a number for an empty cell. It owns all that it uses.
    std::function<double(qsizetype row, qsizetype column)> valueAt;
    /// Optional. Where it is not null, a workbook has this text in the cell instead of a number.
    std::function<QString(qsizetype row, qsizetype column)> textAt = {};
};

/// These two are in the format's units, which their headings name.
ValueTable motionTable(const Run& run, const TableTimes& times, const Format& format);
/// The time, the position and the velocity from each point's neighbours. If any points are left out, they have no
/// velocity, and 0 in a last column.
ValueTable measuredTable(const Measurements& measurements, const Format& format);

/// In SI and degrees, under bare ids, for programs.
ValueTable plainMotionTable(const Run& run, const TableTimes& times);

/// With the decimal point, for programs.
QByteArray plainCsv(const ValueTable& table);
/// For a spreadsheet in the user's language, with semicolons between decimal commas.
QByteArray spreadsheetCsv(const ValueTable& table, QChar decimalPoint);
/// An .xlsx file of one sheet.
Expected<QByteArray> encodeWorkbook(const ValueTable& table);

} // namespace arcwise
