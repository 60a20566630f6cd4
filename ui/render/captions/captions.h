// Captions, legends and the table of runs.
#pragma once

#include "lesson/filter/filter.h"
#include "render/formulas/typeset.h"

namespace arcwise {

/// A caption, ready to be measured and drawn.
class CaptionBox {
public:
    CaptionBox(const Caption& caption, Hue hue, const Format& format, const Look& look);
    /// "x (m)", or the label where the quantity has no symbol.
    static CaptionBox axisTitle(const Quantity& quantity, const ShownUnit& unit, const Format& format,
                                const Look& look);

    CaptionBox(const Equation& equation, Hue hue, const Look& look);

    Hue hue() const { return m_hue; }
    QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    double em() const { return m_look.px(17); }
    double textWidth() const;

    QString m_text;
    MathBox m_math;
    Hue m_hue;
    Look m_look;
};

/// The size of a one-column legend, at most `room`. Its last row counts any entries that do not fit.
QSizeF legendSize(const std::vector<LegendEntry>& entries, QSizeF room, const Look& look);
/// Charts draw an uncoloured run in the hues of its quantities. Pass those hues as `forInk` to show them in its sample.
void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look,
                 const QList<Hue>& forInk = {});
/// The legend entries that are not already labelled on their paths.
std::vector<LegendEntry> stageLegend(const ViewModel& viewModel);
/// Paints as many of the table's columns as fit, and returns its height. Without a painter it only measures.
double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look);

/// The format with enough digits (up to 6) to show a given value unrounded, since rounding would change the answer.
Format formatWithoutRounding(std::optional<double> value, Unit unit, Format format);

/// Whether the mark is highlighted while the quantity `lit` is hovered.
bool isLit(const Mark& mark, const QString& lit);

} // namespace arcwise
