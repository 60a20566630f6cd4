#include "render/captions.h"

#include "render/drawing.h"
#include "render/text.h"

namespace arcwise {

CaptionBox::CaptionBox(const Caption& caption, Hue hue, const Format& format, const Look& look)
    : m_text(caption.text), m_hue(hue), m_look(look) {
    if (!caption.symbol.isEmpty())
        m_math = typeset(notateSymbol(format.letter(caption.symbol), hue));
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
    CaptionBox title({.symbol = quantity.symbol, .text = quantity.symbol.isEmpty() ? quantity.label : QString()},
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

void CaptionPlacer::avoid(const QPolygonF& line) {
    constexpr double spacing = 7;
    for (qsizetype i = 1; i < line.size() && m_inked.size() < 1500; ++i) {
        const double span = norm(line[i] - line[i - 1]);
        if (!(span < 3000))
            continue;
        const int count = 1 + static_cast<int>(span / spacing);
        for (int j = 0; j < count; ++j)
            if (const QPointF point = line[i - 1] + (line[i] - line[i - 1]) * j / count;
                m_inked.empty() || norm(point - m_inked.back()) > spacing / 2)
                m_inked.push_back(point);
    }
}

QStringList CaptionPlacer::quantitiesAt(QPointF point) const {
    QStringList ids;
    for (const auto& [rect, quantities] : m_named)
        if (rect.contains(point))
            ids << quantities.split(u' ', Qt::SkipEmptyParts);
    return ids;
}

QRectF CaptionPlacer::place(QPainter& painter, const CaptionBox& caption, QPointF anchor, QPointF towards, double gap) {
    if (!m_area.adjusted(-2, -2, 2, 2).contains(anchor))
        return {};
    const QSizeF size = caption.size() + QSizeF(m_look.px(4), 0);
    QRectF best;
    double bestCost = kInfinity;
    bool covers = false;
    for (int ring = 0; ring < 3; ++ring)
        for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
            double cost = std::abs(turn) * 0.6 + ring * 2.2;
            if (cost >= bestCost)
                continue;
            const double angle = std::atan2(towards.y(), towards.x()) + turn * kPi / 4;
            const QPointF way(std::cos(angle), std::sin(angle));
            const QPointF side(std::clamp(1.6 * way.x(), -1.0, 1.0) * size.width(),
                               std::clamp(1.6 * way.y(), -1.0, 1.0) * size.height());
            QRectF rect({}, size);
            rect.moveCenter(anchor + way * m_look.px(gap + 13 * ring) + side / 2);
            const double left = std::max(m_area.left(), std::min(rect.left(), m_area.right() - size.width()));
            cost += std::abs(left - rect.left()) / m_look.px(8);
            rect.moveLeft(left);
            if (rect.top() < m_area.top() || rect.bottom() > m_area.bottom() ||
                std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(rect); }))
                continue;
            const auto covered = std::ranges::count_if(m_inked, [&](QPointF point) {
                return point.x() > rect.left() && point.x() < rect.right() && point.y() > rect.top() &&
                       point.y() < rect.bottom();
            });
            cost += covered == 0 ? 0 : 6 + 0.5 * static_cast<double>(covered);
            if (cost >= bestCost)
                continue;
            best = rect;
            covers = covered > 0;
            bestCost = cost;
        }
    if (best.isNull())
        return {};
    reserve(best);
    if (covers || m_look.theme->monochrome())
        painter.fillRect(best, faded(m_look.theme->paper, 0.85));
    caption.paint(painter, best.topLeft() + QPointF(m_look.px(2), 0));
    return best;
}

QRectF paintLegend(QPainter* painter, const QRectF& area, const std::vector<LegendEntry>& entries, const Look& look) {
    if (entries.empty())
        return {};
    const QFont font = look.font(12);
    const double row = look.px(18);
    const double sample = look.px(34);
    const int count = static_cast<int>(entries.size());
    const int columns = count * row > 0.55 * area.height() ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    double width = 0;
    for (const LegendEntry& entry : entries)
        width = std::max(width, textSize(entry.label, font).width() + sample + look.px(14));
    width = std::min(width, 0.45 * area.width());
    const QRectF box(area.right() - columns * width - look.px(6), area.top() + look.px(2), columns * width + look.px(4),
                     rows * row + look.px(6));
    if (!painter)
        return box;
    painter->fillRect(box, faded(look.theme->paper, 0.88));
    for (int i = 0; i < count; ++i) {
        const int column = i / rows;
        const QRectF cell(box.left() + look.px(6) + column * width, box.top() + look.px(3) + (i % rows) * row,
                          width - look.px(6), row);
        painter->setPen(
            look.pen(entries[i].hue, entries[i].main ? Weight::Bold : weightAmong(count - 1), entries[i].dash));
        painter->drawLine(QPointF(cell.left(), cell.center().y()), QPointF(cell.left() + sample, cell.center().y()));
        drawLabel(*painter, cell.adjusted(sample + look.px(6), 0, 0, 0), Qt::AlignLeft, entries[i].label, font,
                  look.theme->ink());
    }
    return box;
}

std::vector<LegendEntry> stageLegend(const Exhibit& exhibit) {
    std::vector<LegendEntry> entries = exhibit.legend;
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

bool isLit(const Mark& mark, const QString& lit) {
    return !lit.isEmpty() && mark.quantity.split(u' ').contains(lit);
}

} // namespace arcwise
