// Typesetting and painting formulas.
#pragma once

#include "formula/equation.h"
#include "render/theme.h"

#include <QPainter>

#include <span>

namespace arcwise {

/// A typeset formula. Lengths are in em, from the left end of the baseline, with y down.
struct MathBox {
    struct Glyph {
        quint32 index;
        QPointF at;
        double size;
        Hue hue;

        friend bool operator==(const Glyph&, const Glyph&) = default;
    };
    struct Rule {
        QRectF rect;
        /// The rule touches no glyph, so it may be snapped to a whole pixel.
        bool snappable;

        friend bool operator==(const Rule&, const Rule&) = default;
    };
    /// A part that has just changed, or that is struck through.
    struct Flag {
        QRectF rect;
        bool struck;

        friend bool operator==(const Flag&, const Flag&) = default;
    };
    /// The area of a quantity's symbol or value, for hovering.
    struct Spot {
        QRectF rect;
        QString quantity;

        friend bool operator==(const Spot&, const Spot&) = default;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Glyph> glyphs = {};
    std::vector<Rule> rules = {};
    std::vector<Spot> spots = {};
    std::vector<Flag> flags = {};
    /// The formula as plain text. A PDF includes it invisibly, for selection and screen readers.
    QString text = {};

    void place(const MathBox& other, QPointF at);
    void append(const MathBox& other, double gap = 0) { place(other, {width + gap, 0}); }

    friend bool operator==(const MathBox&, const MathBox&) = default;
};

/// The space on each side of "=".
inline constexpr double kRelationGap = 0.28;

MathBox typeset(const Notation& notation);
MathBox typeset(std::span<const Notation> row);
/// Typesets for running text, with slashed or small fractions.
MathBox typesetInline(const Notation& notation);
MathBox typesetEquals();
/// `size` is the em in pixels. If `only` is set, the whole formula is painted in that hue.
void paintMath(QPainter& painter, const MathBox& box, QPointF baseline, double size, const Theme& theme,
               std::optional<Hue> only = {});

} // namespace arcwise
