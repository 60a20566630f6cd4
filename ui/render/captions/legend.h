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
/// Charts draw an uncoloured run in the hues of its quantities. Pass those hues as `forInk` to show them in its sample.
void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look,
                 const QList<Hue>& forInk = {});
/// The legend entries that are not already labelled on their paths.
std::vector<LegendEntry> stageLegend(const ViewModel& viewModel);
/// Paints as many of the table's columns as fit, and returns its height. Without a painter it only measures.
double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look);

} // namespace arcwise
