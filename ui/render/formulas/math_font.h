// The font in which formulas are typeset.
#pragma once

#include <QHash>
#include <QPainterPath>
#include <QRawFont>
#include <hb-ot.h>

#include <memory>

namespace arcwise {

/// Latin Modern Math, measured by HarfBuzz. All lengths are in em, with y up.
class MathFont {
public:
    struct Glyph {
        quint32 index = 0;
        double advance = 0;
        double ascent = 0;
        double descent = 0;
        double italic = 0;
    };

    static MathFont& instance();

    /// With `script`, returns the heavier variant designed for subscripts and superscripts.
    Glyph glyph(char32_t character, bool script = false);
    /// The smallest form of a bracket or radical that is at least this tall, or else the tallest.
    Glyph stretched(char32_t character, double height);
    double constant(hb_ot_math_constant_t which) const;
    const QRawFont& atSize(double pixels);
    /// The glyph's outline at a font size of one pixel, with y down.
    const QPainterPath& outline(quint32 index);

private:
    MathFont();
    Glyph measure(quint32 index);

    QByteArray m_data;
    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> m_font{nullptr, hb_font_destroy};
    QRawFont m_large;
    QHash<quint32, Glyph> m_measured;
    QHash<std::pair<char32_t, bool>, Glyph> m_shaped;
    QHash<int, QRawFont> m_sizes;
    /// Kept so that an export is repeatable: Qt's outline of a glyph varies slightly with what was drawn before.
    QHash<quint32, QPainterPath> m_outlines;
};

} // namespace arcwise
