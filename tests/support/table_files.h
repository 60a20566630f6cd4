// One throw, as spreadsheets and data loggers save it.
#pragma once

#include "support/zip_writer.h"
#include "tables/archive.h"

namespace arcwise {

/// `row` has %1 for t, %2 for x and %3 for y, of a throw at 3 and 4 m/s from 1 m.
inline QByteArray thrownRows(const QString& row, double gravity = 9.81, int count = 20) {
    QString rows;
    for (int i = 0; i < count; ++i) {
        const double t = i / 25.0;
        rows += QString(row)
                    .replace("%0", QString::number(i))
                    .replace("%1", QString::number(t))
                    .replace("%2", QString::number(3 * t))
                    .replace("%3", QString::number(1 + 4 * t - gravity * t * t / 2, 'g', 12));
    }
    return rows.toUtf8();
}

inline QByteArray odsContent() {
    const QString cell =
        R"(<table:table-cell office:value-type="float" office:value="#"><text:p>0,0</text:p></table:table-cell>)";
    QByteArray heading;
    for (const char* name : {"t (s)", "x (m)", "y (m)"})
        heading += QByteArray("<table:table-cell><text:p>") + name + "</text:p></table:table-cell>";
    return R"(<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><table:table table:name="Lab"><table:table-row>)" +
           heading + "</table:table-row>" +
           thrownRows("<table:table-row>" + QString(cell).replace(u'#', "%1") + QString(cell).replace(u'#', "%2") +
                      QString(cell).replace(u'#', "%3") + "</table:table-row>") +
           R"(<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row></table:table></office:document-content>)";
}

inline QByteArray loggerProFile() {
    QByteArray columns;
    for (const auto& [name, unit, row] : {std::tuple{"Time", "s", "%1\n"}, {"X", "m", "%2\n"}, {"Y", "m", "%3\n"}})
        columns += QByteArray("<DataColumn><DataObjectName>") + name + "</DataObjectName><ColumnUnits>" + unit +
                   "</ColumnUnits><ColumnCells>\n" + thrownRows(row) + "</ColumnCells></DataColumn>";
    return "<Document><DataSet><DataSetName>Video & more</DataSetName>" + columns + "</DataSet></Document>";
}

inline QByteArray xlsxSheet() {
    return "<worksheet>" + thrownRows(R"(<row><c><v>%1</v></c><c><v>%2</v></c><c r="C1"><v>%3</v></c></row>)") +
           "</worksheet>";
}

inline QByteArray workbookOf(const QByteArray& sheet) {
    const QByteArray book =
        R"(<workbook xmlns:r="r"><sheet name="A" r:id="1"/><Relationship Id="1" Target="s.xml"/></workbook>)";
    return *zipped({{"xl/workbook.xml", book}, {"xl/s.xml", sheet}});
}

} // namespace arcwise
