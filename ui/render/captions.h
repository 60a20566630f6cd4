// Captions and legends, and where they go.
#pragma once

#include "lesson/exhibit.h"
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

/// Puts each caption near its anchor where it covers no other and as few lines as it can.
class CaptionPlacer {
public:
    CaptionPlacer() = default;
    CaptionPlacer(const QRectF& area, const Look& look) : m_area(area), m_look(look) {}

    void avoid(const QPolygonF& line);
    void reserve(const QRectF& rect) { m_taken.push_back(rect); }
    void reserve(QPointF centre, double radius) {
        reserve({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
    }
    /// Tries the side `towards` first. A caption with no free place is left out.
    /// Returns where it went.
    QRectF place(QPainter& painter, const CaptionBox& caption, QPointF anchor, QPointF towards, double gap = 8);
    /// Notes that a caption or a dot stands for a mark's quantities.
    void name(const QRectF& rect, const QString& quantities) { m_named.emplace_back(rect, quantities); }
    QStringList quantitiesAt(QPointF point) const;

private:
    QRectF m_area;
    Look m_look;
    std::vector<QRectF> m_taken;
    std::vector<QPointF> m_inked;
    std::vector<std::pair<QRectF, QString>> m_named;
};

/// In the top right corner of the area. Returns what it covers; without a painter it only measures.
QRectF paintLegend(QPainter* painter, const QRectF& area, const std::vector<LegendEntry>& entries, const Look& look);
/// Those that the stage does not have written on their paths.
std::vector<LegendEntry> stageLegend(const Exhibit& exhibit);
/// As many of its columns as fit. Returns its height; without a painter it only measures.
double paintComparison(QPainter* painter, const QRectF& rect, const Comparison& table, const Format& format,
                       const Look& look);

/// Whether hovering `lit` lights this mark.
bool isLit(const Mark& mark, const QString& lit);

} // namespace arcwise
