#include "render/captions/captions.h"

#include "base/tr.h"
#include "render/text.h"

namespace arcwise {
namespace {

constexpr double kLegendRow = 18;
constexpr double kLegendSample = 30;

/// One symbol, or several with commas between them. Each may be squared.
Notation symbolsNotation(const QString& symbols, Hue hue, const Format& format) {
    using enum Notation::Kind;
    if (!symbols.contains(u'^') && !symbols.contains(", "))
        return notateSymbol(format.letter(symbols), hue);
    Notation row;
    for (const QString& each : symbols.split(", ")) {
        const Notation base = notateSymbol(format.letter(each.section(u'^', 0, 0)), hue);
        if (!row.parts.empty())
            row.parts.push_back({Comma, ","});
        const Notation square{Power, {}, {{Row, {}, {base}}, {Row, {}, {{Number, "2"}}}}};
        row.parts.push_back(each.contains(u'^') ? square : base);
    }
    return row;
}

} // namespace

CaptionBox::CaptionBox(const Caption& caption, Hue hue, const Format& format, const Look& look)
    : m_text(caption.text), m_hue(hue), m_look(look) {
    if (!caption.symbol.isEmpty())
        m_math = typeset(symbolsNotation(caption.symbol, hue, format));
    if (!caption.value)
        return;
    if (!caption.symbol.isEmpty())
        m_math.append(typesetEquals(), 0.22);
    m_math.append(typeset(notateValue(*caption.value, caption.unit, format)), m_math.width > 0 ? 0.22 : 0);
}

CaptionBox::CaptionBox(const Equation& equation, Hue hue, const Look& look)
    : m_math(typeset(equation.left)), m_hue(hue), m_look(look) {
    for (const Notation& right : equation.rights) {
        m_math.append(typesetEquals(), kRelationGap);
        m_math.append(typesetInline(right), kRelationGap);
    }
}

CaptionBox CaptionBox::axisTitle(const Quantity& quantity, const ShownUnit& unit, const Format& format,
                                 const Look& look) {
    CaptionBox title({.symbol = quantity.symbol, .text = quantity.symbol.isEmpty() ? quantity.label.text() : QString()},
                     quantity.hue, format, look);
    if (quantity.unit != Unit::None)
        title.m_math.append(typeset({Notation::Kind::Unit, u'(' + unit.symbol + u')'}),
                            title.m_math.width > 0 ? 0.3 : 0);
    return title;
}

double CaptionBox::textWidth() const {
    return m_text.isEmpty() ? 0 : textSize(m_text, m_look.font(13)).width() + (m_math.width > 0 ? m_look.px(5) : 0);
}

QSizeF CaptionBox::size() const {
    return {textWidth() + m_math.width * em(), m_look.px(19)};
}

void CaptionBox::paint(QPainter& painter, QPointF topLeft) const {
    drawText(painter, topLeft + QPointF(0, m_look.px(0.5)), m_text, m_look.font(13), m_look.theme->colour(m_hue));
    paintMath(painter, m_math, topLeft + QPointF(textWidth(), m_look.px(14)), em(), *m_look.theme, m_hue);
}

QSizeF legendSize(const std::vector<LegendEntry>& entries, QSizeF room, const Look& look) {
    double width = 0;
    for (const LegendEntry& entry : entries)
        width = std::max(width, textSize(entry.label, look.font(12)).width() + look.px(kLegendSample + 14));
    const double rows =
        std::min<double>(static_cast<double>(entries.size()), std::floor(room.height() / look.px(kLegendRow)));
    return rows < 1 ? QSizeF(0, 0) : QSizeF(std::min(width, room.width()), rows * look.px(kLegendRow));
}

void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look,
                 const QList<Hue>& forInk) {
    const int count = static_cast<int>(entries.size());
    const int rows = std::min(count, qRound(box.height() / look.px(kLegendRow)));
    if (rows == 0)
        return;
    painter.fillRect(box, faded(look.theme->paper, 0.88));
    for (int i = 0; i < rows; ++i) {
        const QRectF cell(box.left() + look.px(6), box.top() + look.px(kLegendRow) * i, box.width() - look.px(6),
                          look.px(kLegendRow));
        if (i + 1 == rows && rows < count)
            return drawLabel(painter, cell, Qt::AlignLeft, PageTr::tr("and %1 more").arg(count - i), look.font(12),
                             look.theme->muted());
        const QList<Hue> hues = entries[i].hue == Hue::Ink && !forInk.isEmpty() ? forInk : QList{entries[i].hue};
        const QPointF share(look.px(kLegendSample) / static_cast<double>(hues.size()), 0);
        QPointF from(cell.left(), cell.center().y());
        for (const Hue hue : hues) {
            QPen pen = look.pen(hue, entries[i].main ? Weight::Bold : weightAmong(count - 1), entries[i].dash);
            if (pen.style() != Qt::SolidLine)
                pen.setDashOffset((from.x() - cell.left()) / pen.widthF());
            painter.setPen(pen);
            painter.drawLine(from, from + share);
            from += share;
        }
        drawLabel(painter, cell.adjusted(look.px(kLegendSample + 6), 0, 0, 0), Qt::AlignLeft, entries[i].label,
                  look.font(12), look.theme->ink());
    }
}

std::vector<LegendEntry> stageLegend(const ViewModel& viewModel) {
    std::vector<LegendEntry> entries = viewModel.stage.legend;
    std::erase_if(entries, [](const LegendEntry& entry) { return entry.onPath; });
    return entries;
}

double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look) {
    const double row = look.px(table.rows.size() > 7 ? 18 : 22);
    const double height = table.rows.empty() ? 0 : look.px(24) + row * static_cast<double>(table.rows.size());
    if (!painter || table.rows.empty())
        return height;
    const QFont font = look.font(13);
    const double sample = look.px(26);
    double names = 0;
    for (const Comparison::Row& each : table.rows)
        names = std::max(names, textSize(each.run.label, font).width());
    names = std::min(names + sample + look.px(10), 0.45 * rect.width());
    double right = rect.left() + names;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        const Quantity& quantity = table.columns[column];
        double largest = 0;
        for (const Comparison::Row& each : table.rows)
            largest = std::max(largest, std::abs(each.values[column].value_or(0)));
        const ShownUnit unit = format.unitFor(largest, quantity.unit);
        const CaptionBox heading = CaptionBox::axisTitle(quantity, unit, format, look);
        QStringList cells;
        double width = heading.size().width();
        for (const Comparison::Row& each : table.rows) {
            cells << (each.values[column] ? format.numberIn(*each.values[column], unit) : QString("–"));
            width = std::max(width, textSize(cells.last(), font).width());
        }
        right += width + look.px(14);
        if (right > rect.right())
            break;
        heading.paint(*painter, {right - heading.size().width(), rect.top()});
        for (int i = 0; i < cells.size(); ++i)
            drawLabel(*painter, {right - width - 2, rect.top() + look.px(24) + i * row, width + 2, row}, Qt::AlignRight,
                      cells[i], font, look.theme->ink());
    }
    painter->fillRect(QRectF(rect.left(), rect.top() + look.px(22), std::min(right, rect.right()) - rect.left(), 1),
                      look.theme->rule);
    for (int i = 0; i < std::ssize(table.rows); ++i) {
        const LegendEntry& run = table.rows[i].run;
        const QRectF cell(rect.left(), rect.top() + look.px(24) + i * row, names, row);
        painter->setPen(look.pen(
            run.hue, run.main ? Weight::Bold : weightAmong(static_cast<int>(table.rows.size()) - 1), run.dash));
        painter->drawLine(QPointF(cell.left(), cell.center().y()), QPointF(cell.left() + sample, cell.center().y()));
        drawLabel(*painter, cell.adjusted(sample + look.px(6), 0, 0, 0), Qt::AlignLeft, run.label, font,
                  look.theme->colour(run.hue));
    }
    return height;
}

Format formatWithoutRounding(std::optional<double> value, Unit unit, Format format) {
    const double shown = value.value_or(0) / format.unitFor(value.value_or(0), unit).size;
    while (format.digits < 6 && roundedToFigures(shown, format.digits) != roundedToFigures(shown, 6))
        ++format.digits;
    return format;
}

bool isLit(const Mark& mark, const QString& lit) {
    return !lit.isEmpty() && mark.quantity.split(u' ').contains(lit);
}

} // namespace arcwise
