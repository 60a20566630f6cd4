// One line of a text table, as cells and numbers.
#pragma once

#include "base/numeral.h"

#include <QStringList>

#include <vector>

namespace arcwise {

using Cells = std::vector<QStringView>;

/// At least one cell, each without its quotes and padding. A space as the separator stands for any run of blanks.
Cells splitCells(QStringView line, QChar separator);
/// The same for a header, which may use another separator than the data or have blanks before its units.
QStringList splitHeadings(QStringView line, QChar separator);

struct CellNumber : Numeral {
    enum class Kind { Empty, Number, Text };

    Kind kind = Kind::Empty;
    QStringView suffix = {};
};

/// Reads numbers as spreadsheets write them, clock times such as 00:01.5 included.
CellNumber readCell(QStringView cell);

} // namespace arcwise
