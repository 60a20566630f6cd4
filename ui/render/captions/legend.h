// Legends and the table of runs.
#pragma once

#include "lesson/filter/filter.h"
#include "render/theme.h"

#include <QPainter>

namespace arcwise {

/// The size of a one-column legend, at most `room`. Its last row counts any entries that do not fit.
QSizeF legendSize(const std::vector<LegendEntry>& entries, QSizeF room, const Look& look);
/// The rectangle of a legend that the teacher has placed inside `area`, and the place that puts it at `topLeft`.
QRectF legendRect(const std::vector<LegendEntry>& entries, const QRectF& area, Vec3 place, const Look& look);
Vec3 legendPlace(QPointF topLeft, QSizeF size, const QRectF& area, const Look& look);
void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look);
/// The index of the entry that `paintLegend` draws at this height.
int legendRowAt(double y, const QRectF& box, const Look& look);
/// The legend entries that are not already labelled on their paths.
std::vector<LegendEntry> stageLegend(const ViewModel& viewModel);
/// The index of the row that `paintComparison` draws this far below its top. Negative in the heading.
int comparisonRowAt(double y, const Comparison& table, const Look& look);
/// Paints as many of the table's columns as fit, and returns its height. Without a painter it only measures.
double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look);

} // namespace arcwise
