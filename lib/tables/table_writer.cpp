#include "tables/table_writer.h"

#include "base/files.h"
#include "base/format.h"
#include "base/tr.h"

#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <array>
#include <clocale>
#include <cmath>

namespace arcwise {
namespace {

QByteArray csvText(QString text) {
    if (!text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front()))
        text.prepend(u'\'');
    return '"' + text.toUtf8().replace('"', "\"\"") + '"';
}

QByteArray csvNumber(double value, QChar decimalPoint) {
    // The shortest form of 100000 would be 1e+05.
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return QByteArray::number(static_cast<qint64>(value));
    return std::isnan(value) ? QByteArray() : exactNumber(value).replace(u'.', decimalPoint).toLatin1();
}

lxw_error writeCells(lxw_worksheet* sheet, const ValueTable& table) {
    const auto columns = static_cast<lxw_col_t>(table.headings.size());
    lxw_error error = worksheet_set_column(sheet, 0, columns - 1, 14, nullptr);
    for (lxw_col_t column = 0; column < columns && !error; ++column)
        error = worksheet_write_string(sheet, 0, column, table.headings[column].toUtf8(), nullptr);
    for (lxw_row_t row = 0; std::cmp_less(row, table.rows) && !error; ++row)
        for (lxw_col_t column = 0; column < columns && !error; ++column)
            if (const QString text = table.textAt ? table.textAt(row, column) : QString(); !text.isNull())
                error = worksheet_write_string(sheet, row + 1, column, text.toUtf8(), nullptr);
            else if (const double value = table.valueAt(row, column); std::isfinite(value))
                error = worksheet_write_number(sheet, row + 1, column, value, nullptr);
    return error;
}

/// One sheet, whose numbers have 16 significant figures.
Expected<QByteArray> encodeWorkbook(const ValueTable& table, const CsvDialect& /*dialect*/) {
    // The first row holds the headings.
    if (table.rows >= LXW_ROW_MAX)
        return unmet(Tr::tr("A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.")
                         .arg(LXW_ROW_MAX - 1)
                         .arg(table.rows));
    const QTemporaryDir folder;
    if (!folder.isValid())
        return unmet(Tr::tr("The workbook could not be created: %1.").arg(folder.errorString()));
    // libxlsxwriter prints numbers with the C library, which would otherwise use the user's decimal mark.
    std::setlocale(LC_NUMERIC, "C");
    const QString path = folder.filePath("table.xlsx");
    QByteArray scratch = QFile::encodeName(folder.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = scratch.data();
    lxw_workbook* book = workbook_new_opt(path.toUtf8(), &options);
    lxw_worksheet* sheet = book ? workbook_add_worksheet(book, "Arcwise") : nullptr;
    const lxw_error written = sheet ? writeCells(sheet, table) : LXW_ERROR_CREATING_TMPFILE;
    const lxw_error closed = book ? workbook_close(book) : written;
    if (written || closed)
        return unmet(Tr::tr("The workbook could not be created: %1.").arg(lxw_strerror(written ? written : closed)));
    return readFile(path, 2000);
}

Expected<QByteArray> encodeCsv(const ValueTable& table, const CsvDialect& dialect) {
    return csvOf(table, dialect);
}

struct TableFormat {
    const char* extension;
    Expected<QByteArray> (*encode)(const ValueTable&, const CsvDialect&);
};

constexpr std::array<TableFormat, 3> kTableFormats{{{"csv", encodeCsv}, {"xlsx", encodeWorkbook}, {"txt", encodeCsv}}};

} // namespace

QByteArray csvOf(const ValueTable& table, const CsvDialect& dialect) {
    const char separator = dialect.decimalPoint == u',' ? ';' : ',';
    QByteArray bytes = dialect.hasByteOrderMark ? "\xef\xbb\xbf" : "";
    bytes += table.headings.join(QLatin1Char(separator)).toUtf8() + dialect.lineEnd;
    for (qsizetype row = 0; row < table.rows; ++row) {
        for (qsizetype column = 0; column < table.headings.size(); ++column) {
            const QString text = table.textAt ? table.textAt(row, column) : QString();
            bytes += text.isNull() ? csvNumber(table.valueAt(row, column), dialect.decimalPoint) : csvText(text);
            bytes += separator;
        }
        bytes.chop(1);
        bytes += dialect.lineEnd;
    }
    return bytes;
}

QStringList tableExtensions() {
    QStringList extensions;
    for (const TableFormat& format : kTableFormats)
        extensions << format.extension;
    return extensions;
}

Expected<QByteArray> encodeTable(const ValueTable& table, const QString& extension, const CsvDialect& dialect) {
    return kTableFormats.at(std::max<qsizetype>(0, tableExtensions().indexOf(extension))).encode(table, dialect);
}

} // namespace arcwise
