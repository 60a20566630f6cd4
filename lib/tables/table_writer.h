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
    /// Optional. Text that is not null replaces the cell's number. A spreadsheet never reads it as a formula.
    std::function<QString(qsizetype row, qsizetype column)> textAt = {};
};

/// How CSV is written. The default is for programs.
struct CsvDialect {
    /// With a decimal comma, cells are separated by semicolons.
    QChar decimalPoint = u'.';
    /// Without the byte order mark, Excel reads UTF-8 in its own code page.
    bool hasByteOrderMark = false;
    QByteArray lineEnd = "\n";
};

QByteArray csvOf(const ValueTable& table, const CsvDialect& dialect = {});

/// The extensions of the formats in which a table can be saved, the default first.
QStringList tableExtensions();
/// An unknown extension gets the default format.
Expected<QByteArray> encodeTable(const ValueTable& table, const QString& extension, const CsvDialect& dialect = {});

} // namespace arcwise
