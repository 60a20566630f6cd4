// From the text of a table to columns of numbers.
#pragma once

#include "base/problem.h"

#include <QStringList>

#include <vector>

namespace arcwise {

inline constexpr int kTableMegabytes = 50;

/// The numbers of a text table, before anything is known of what they mean.
struct NumberTable {
    struct Column {
        /// Each header row's cell, from the top.
        QStringList headings = {};
        /// Not a number where the cell is empty.
        std::vector<double> values = {};
        /// The unit written after the numbers themselves.
        QString suffix = {};
        /// The first cell that is neither a number nor empty.
        QString badCell = {};
        int badLine = 0;
    };

    std::vector<Column> columns = {};
    /// Each row's line in the file, from 1.
    std::vector<int> lines = {};
    QChar separator = u',';
    QChar decimalMark = u'.';
    QStringList warnings = {};
    /// For each header row: it began with "#", and so may be only a remark.
    QList<bool> commented = {};
};

/// Detects the separator, quoting, decimal mark and header rows. `decimalMark` settles a file that could be read both
/// ways. Refuses more than a million rows or 100 columns.
Expected<NumberTable> readNumberTable(const QString& text, std::optional<QChar> decimalMark = {});

} // namespace arcwise
