// Writing a table for a spreadsheet or a program.
#pragma once

#include "base/problem.h"

#include <QStringList>

namespace arcwise {

struct ValueTable {
    QStringList headings;
    qsizetype rows = 0;
    /// Returns NaN for an empty cell. The function must own the data that it captures.
    std::function<double(qsizetype row, qsizetype column)> valueAt;
    /// Optional. Text that is not null replaces the cell's number. CSV does not quote or escape it.
    std::function<QString(qsizetype row, qsizetype column)> textAt = {};
};

/// With the decimal point, for programs.
QByteArray plainCsv(const ValueTable& table);

/// For a spreadsheet in the user's language, with semicolons between decimal commas.
QByteArray spreadsheetCsv(const ValueTable& table, QChar decimalPoint);

/// An .xlsx file of one sheet. Its numbers have 16 significant figures.
Expected<QByteArray> encodeWorkbook(const ValueTable& table);

/// The extensions under which a table can be saved. Any but a workbook's holds CSV.
inline QStringList tableExtensions() {
    return {"csv", "xlsx", "txt"};
}
inline bool isWorkbook(const QString& extension) {
    return extension == "xlsx";
}

} // namespace arcwise
