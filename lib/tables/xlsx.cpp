// Excel's workbooks, read and written.
#include "base/tr.h"
#include "tables/archive.h"
#include "tables/sheet_text.h"
#include "tables/table_writer.h"

#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <cmath>

namespace arcwise {
namespace {

/// Calls `visit` at the start of each element of one part. A part that is not `needed` may be missing.
Failure readPart(Archive& archive, const QString& name, bool needed,
                 const std::function<void(QXmlStreamReader&)>& visit) {
    if (!needed && !archive.names().contains(name))
        return {};
    const Expected<QByteArray> bytes = archive.unpack(name);
    if (!bytes)
        return bytes.problem();
    QXmlStreamReader xml(*bytes);
    while (nextTag(xml))
        if (xml.isStartElement())
            visit(xml);
    return faultOf(xml);
}

/// The value or the text within a cell or a shared string, without its formula or its phonetic guide.
QString contentOf(QXmlStreamReader& xml) {
    const QString element = xml.name().toString();
    QString text;
    while (nextTag(xml) && !(xml.isEndElement() && xml.name() == element))
        if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.readElementText().left(100);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
    return text.left(100);
}

struct Workbook {
    /// Each sheet's name, and the id of its part.
    QList<std::pair<QString, QString>> sheets = {};
    QMap<QString, QString> parts = {};
    QStringList strings = {};
    /// For each style: it shows a time of day, which Excel keeps in days.
    QList<bool> isClock = {};

    Failure read(Archive& archive) {
        QSet<int> clocks{18, 19, 20, 21, 22, 45, 46, 47};
        bool inCellStyles = false;
        const auto visit = [&](QXmlStreamReader& xml) {
            static const QRegularExpression clock("[hm]\\]?:[ms]|ss\\.0", QRegularExpression::CaseInsensitiveOption);
            const auto attribute = [&](QStringView name) { return attributeOf(xml, name); };
            if (xml.name() == u"sheet" && attribute(u"state") != "hidden" && sheets.size() < kMostTrials)
                sheets.append({attribute(u"name"), attribute(u"id")});
            else if (xml.name() == u"Relationship")
                parts[attribute(u"Id")] = attribute(u"Target");
            else if (xml.name() == u"si" && strings.size() < 2'000'000)
                strings << contentOf(xml);
            else if (xml.name() == u"numFmt" && attribute(u"formatCode").contains(clock))
                clocks << attribute(u"numFmtId").toInt();
            else if (xml.name() == u"cellXfs" || xml.name() == u"cellStyleXfs")
                inCellStyles = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && inCellStyles)
                isClock << clocks.contains(attribute(u"numFmtId").toInt());
        };
        for (const char* part :
             {"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", "xl/styles.xml"})
            if (Failure failure = readPart(archive, part, false, visit))
                return failure;
        return {};
    }

    QString cellAt(QXmlStreamReader& xml) const {
        const QString type = attributeOf(xml, u"t");
        const bool clock = isClock.value(attributeOf(xml, u"s").toInt());
        const QString content = contentOf(xml);
        if (type == "s")
            return strings.value(content.toInt());
        if (content.isEmpty() || !(type.isEmpty() || type == "n"))
            return content;
        return SheetText::numberCell(clock ? std::round(content.toDouble() * 86'400e6) / 1e6 : content.toDouble());
    }
};

/// From a reference such as "AB12".
qint64 columnOf(const QString& reference) {
    qint64 column = 0;
    for (const QChar letter : reference.left(4))
        if (letter >= u'A' && letter <= u'Z')
            column = 26 * column + (letter.unicode() - u'A' + 1);
    return column - 1;
}

QByteArray textCell(QString text) {
    static const QRegularExpression notInXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return R"(<c t="inlineStr"><is><t>)" + text.remove(notInXml).toHtmlEscaped().toUtf8() + "</t></is></c>";
}

/// A cell with no reference follows the one before it, so an empty cell is written too.
void appendRow(QByteArray& xml, const ValueTable& table, qsizetype row) {
    xml += "<row>";
    for (qsizetype column = 0; column < table.headings.size(); ++column)
        if (const QString text = table.textAt ? table.textAt(row, column) : QString(); !text.isNull())
            xml += textCell(text);
        else if (const double value = table.valueAt(row, column); std::isfinite(value))
            xml.append("<c><v>")
                .append(QByteArray::number(value, 'g', QLocale::FloatingPointShortest))
                .append("</v></c>");
        else
            xml += "<c/>";
    xml += "</row>";
}

/// The rows after `head`, a few at a time, and then the sheet's end.
std::function<QByteArray()> sheetPieces(const ValueTable& table, const QByteArray& head) {
    return [&table, next = head, row = qsizetype{0}]() mutable {
        QByteArray piece = std::exchange(next, {});
        for (; row <= table.rows && piece.size() < 60'000; ++row)
            if (row < table.rows)
                appendRow(piece, table, row);
            else
                piece += "</sheetData></worksheet>";
        return piece;
    };
}

} // namespace

Expected<Sheets> readXlsx(Archive& archive) {
    Workbook book;
    if (const Failure failure = book.read(archive))
        return *failure;
    Sheets sheets;
    for (const auto& [name, id] : std::as_const(book.sheets)) {
        SheetText& sheet = sheets.emplace_back(name);
        const QString part = book.parts.value(id);
        qint64 row = -1;
        qint64 column = -1;
        const Failure failure =
            readPart(archive, part.startsWith(u'/') ? part.mid(1) : "xl/" + part, true, [&](QXmlStreamReader& xml) {
                const QString place = attributeOf(xml, u"r");
                if (xml.name() == u"row") {
                    row = place.isEmpty() ? row + 1 : place.toInt() - 1LL;
                    column = -1;
                } else if (xml.name() == u"c") {
                    column = place.isEmpty() ? column + 1 : columnOf(place);
                    sheet.put(row, std::max<qint64>(0, column), book.cellAt(xml));
                }
                if (sheet.fault())
                    xml.raiseError();
            });
        if (failure)
            return sheet.fault().value_or(*failure);
    }
    return sheets;
}

Expected<QByteArray> encodeWorkbook(const ValueTable& table) {
    // A sheet has 2²⁰ rows, and the first holds the headings.
    constexpr int mostRows = 1'048'575;
    if (table.rows > mostRows)
        return unmet(Tr::tr("A workbook holds at most %1 rows, and this table has %2. Save it as CSV instead.")
                         .arg(mostRows)
                         .arg(table.rows));
    const QByteArray opening = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
    // These name the format, and are never fetched.
    const QByteArray schemas = "http://schemas.openxmlformats.org/";
    const QByteArray main = schemas + "spreadsheetml/2006/main";
    const QByteArray related = schemas + "officeDocument/2006/relationships";
    QByteArray head = opening + "<worksheet xmlns=\"" + main +
                      R"("><sheetFormatPr defaultRowHeight="15" defaultColWidth="14"/><sheetData><row>)";
    for (const QString& heading : table.headings)
        head += textCell(heading);
    head += "</row>";
    const auto relationship = [&](const QByteArray& type, const QByteArray& target) -> QByteArray {
        return opening + "<Relationships xmlns=\"" + schemas +
               R"(package/2006/relationships"><Relationship Id="rId1" Type=")" + related + '/' + type + "\" Target=\"" +
               target + "\"/></Relationships>";
    };
    const auto type = [](const QByteArray& part, const QByteArray& kind) -> QByteArray {
        return "<Override PartName=\"" + part +
               R"(" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + kind + "+xml\"/>";
    };
    return zipped(
        {{"[Content_Types].xml",
          opening + "<Types xmlns=\"" + schemas + R"(package/2006/content-types">)" +
              R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)" +
              type("/xl/workbook.xml", "sheet.main") + type("/xl/worksheets/sheet1.xml", "worksheet") + "</Types>"},
         {"_rels/.rels", relationship("officeDocument", "xl/workbook.xml")},
         {"xl/workbook.xml", opening + "<workbook xmlns=\"" + main + "\" xmlns:r=\"" + related +
                                 R"("><sheets><sheet name="Arcwise" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml")}},
        StreamedFile{"xl/worksheets/sheet1.xml", sheetPieces(table, head)});
}

} // namespace arcwise
