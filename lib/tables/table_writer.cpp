#include "tables/table_writer.h"

#include "base/format.h"

#include <cmath>

namespace arcwise {
namespace {

QByteArray csvOf(const ValueTable& table, QChar decimalPoint) {
    const char separator = decimalPoint == u',' ? ';' : ',';
    QByteArray rows;
    for (qsizetype row = 0; row < table.rows; ++row) {
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            const double value = table.valueAt(row, column);
            rows += (std::isnan(value) ? QByteArray() : exactNumber(value).toLatin1()) + separator;
        }
        rows.back() = '\n';
    }
    return table.headings.join(QLatin1Char(separator)).toUtf8() + '\n' + rows.replace('.', decimalPoint.toLatin1());
}

} // namespace

QByteArray plainCsv(const ValueTable& table) {
    return csvOf(table, u'.');
}

QByteArray spreadsheetCsv(const ValueTable& table, QChar decimalPoint) {
    // Without the mark, Excel reads ² and ° in its own code page.
    return "\xef\xbb\xbf" + csvOf(table, decimalPoint);
}

} // namespace arcwise
