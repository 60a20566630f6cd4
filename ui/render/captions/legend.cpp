#include "render/captions/legend.h"

#include "base/tr.h"
#include "render/captions/captions.h"
#include "render/drawing.h"
#include "render/text.h"

namespace arcwise {
namespace {

constexpr double kLegendRow = 18;
constexpr double kLegendSample = 30;

/// The places that the top left corner of a legend can take.
QRectF legendRoom(QSizeF size, const QRectF& area, const Look& look) {
    const double margin = look.px(6);
    return area.adjusted(margin, margin, -margin - size.width(), -margin - size.height());
}

/// A short piece of the run's line, at the left of the cell.
void paintSample(QPainter& painter, const QRectF& cell, double length, const LegendEntry& run, int runs,
                 const Look& look) {
    const QPointF from(cell.left(), cell.center().y());
    painter.setPen(look.pen(run.hue, run.main ? Weight::Bold : weightAmong(runs - 1), run.dash));
    painter.drawLine(from, from + QPointF(length, 0));
    drawMarkers(painter, {from + QPointF(length / 2, 0)}, run.marker, run.hue, look, cell);
}

double comparisonRowHeight(const Comparison& table, const Look& look) {
    return look.px(table.rows.size() > 7 ? 18 : 22);
}

} // namespace

int legendRowAt(double y, const QRectF& box, const Look& look) {
    return static_cast<int>((y - box.top()) / look.px(kLegendRow));
}

int comparisonRowAt(double y, const Comparison& table, const Look& look) {
    return static_cast<int>(std::floor((y - look.px(24)) / comparisonRowHeight(table, look)));
}

QRectF legendRect(const std::vector<LegendEntry>& entries, const QRectF& area, Vec3 place, const Look& look) {
    const QSizeF size = legendSize(entries, area.size() - QSizeF(12, 12) * look.scale, look);
    const QRectF room = legendRoom(size, area, look);
    return {room.topLeft() + QPointF(place.x * room.width(), place.y * room.height()), size};
}

Vec3 legendPlace(QPointF topLeft, QSizeF size, const QRectF& area, const Look& look) {
    const QRectF room = legendRoom(size, area, look);
    const auto share = [](double offset, double span) {
        return span < 1 ? 0 : std::round(1000 * std::clamp(offset / span, 0.0, 1.0)) / 1000;
    };
    return {share(topLeft.x() - room.left(), room.width()), share(topLeft.y() - room.top(), room.height())};
}

QSizeF legendSize(const std::vector<LegendEntry>& entries, QSizeF room, const Look& look) {
    double width = 0;
    for (const LegendEntry& entry : entries)
        width = std::max(width, textSize(entry.label, look.font(12)).width() + look.px(kLegendSample + 14));
    const double rows =
        std::min<double>(static_cast<double>(entries.size()), std::floor(room.height() / look.px(kLegendRow)));
    return rows < 1 ? QSizeF(0, 0) : QSizeF(std::min(width, room.width()), rows * look.px(kLegendRow));
}

void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look) {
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
        paintSample(painter, cell, look.px(kLegendSample), entries[i], count, look);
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
    const double row = comparisonRowHeight(table, look);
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
        paintSample(*painter, cell, sample, run, static_cast<int>(table.rows.size()), look);
        drawLabel(*painter, cell.adjusted(sample + look.px(6), 0, 0, 0), Qt::AlignLeft, run.label, font,
                  look.theme->colour(run.hue));
    }
    return height;
}

} // namespace arcwise
