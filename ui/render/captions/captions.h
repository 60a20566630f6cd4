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

/// A legend of one column, in no more than `room`. Entries that do not fit are counted in its last row.
QSizeF legendSize(const std::vector<LegendEntry>& entries, QSizeF room, const Look& look);
/// Charts draw a run that has no colour in the colours of their quantities, and give those as `forInk`.
void paintLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Look& look,
                 const QList<Hue>& forInk = {});
/// Those that the stage does not have written on their paths.
std::vector<LegendEntry> stageLegend(const ViewModel& viewModel);
/// As many of its columns as fit. Returns its height; without a painter it only measures.
double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look);

/// With as many figures as a given needs: rounding it would change the answer.
Format statingInFull(std::optional<double> value, Unit unit, Format format);

/// Whether hovering `lit` lights this mark.
bool isLit(const Mark& mark, const QString& lit);

} // namespace arcwise
