// Captions: a label, a symbol and a value, or the title of an axis.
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
    /// The teacher's title if she has given one, with the unit added unless the title names it.
    static CaptionBox axisTitle(const ShownAxis& own, const Quantity& quantity, const ShownUnit& unit,
                                const Format& format, const Look& look);
    /// The title of a chart or of the stage.
    static CaptionBox heading(const Caption& caption, const Format& format, const Look& look);

    CaptionBox(const Equation& equation, Hue hue, const Look& look);

    Hue hue() const { return m_hue; }
    QSizeF size() const;
    /// Smaller, if that is needed to fit the width.
    CaptionBox fitted(double width) const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    /// Either text or a formula of the teacher's own words.
    struct Piece {
        QString text;
        MathBox formula;
    };

    QFont font() const { return m_look.font(m_isHeading ? 14 : 13, m_isHeading ? QFont::DemiBold : QFont::Normal); }
    double widthOf(const Piece& piece) const;
    void appendUnit(const ShownUnit& unit);
    double em() const { return m_look.px(17); }
    /// What a radical needs above the usual height.
    double headroom() const { return m_math.rules.empty() ? 0 : std::max(0.0, m_math.ascent * em() - m_look.px(13)); }
    double textWidth() const;

    std::vector<Piece> m_pieces;
    bool m_isHeading = false;
    QString m_text;
    MathBox m_math;
    Hue m_hue;
    Look m_look;
};

/// The format with enough digits (up to 6) to show a given value unrounded, since rounding would change the answer.
Format formatWithoutRounding(std::optional<double> value, Unit unit, Format format);

/// Whether the mark is highlighted while the quantity `lit` is hovered.
bool isLit(const Mark& mark, const QString& lit);

} // namespace arcwise
