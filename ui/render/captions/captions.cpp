#include "render/captions/captions.h"

#include "formula/printers.h"
#include "render/text.h"

namespace arcwise {
namespace {

/// One symbol, or several with commas between them. Each may be squared.
Notation symbolsNotation(const QString& symbols, Hue hue, const Format& format) {
    using enum Notation::Kind;
    if (!symbols.endsWith(kSquared) && !symbols.contains(", "))
        return notateSymbol(format.letter(symbols), hue);
    Notation row;
    for (const QString& each : symbols.split(", ")) {
        const Notation base = notateSymbol(format.letter(withoutSquare(each)), hue);
        if (!row.parts.empty())
            row.parts.push_back({Comma, ","});
        const Notation square{Power, {}, {{Row, {}, {base}}, {Row, {}, {{Number, "2"}}}}};
        row.parts.push_back(each.endsWith(kSquared) ? square : base);
    }
    return row;
}

} // namespace

CaptionBox::CaptionBox(const Caption& caption, Hue hue, const Format& format, const Look& look)
    : m_text(caption.text), m_hue(hue), m_look(look) {
    if (caption.words)
        for (const Phrase& phrase : *caption.words)
            m_pieces.push_back({phrase.words, phrase.formula ? typesetInline(*phrase.formula) : MathBox{}});
    if (!caption.symbol.isEmpty())
        m_math = typeset(symbolsNotation(caption.symbol, hue, format));
    const auto addSide = [this](const MathBox& side, bool isRounded = false) {
        if (m_math.width > 0)
            m_math.append(isRounded ? typeset({Notation::Kind::Sign, "≈"}) : typesetEquals(), 0.22);
        m_math.append(side, m_math.width > 0 ? 0.22 : 0);
    };
    for (const auto& sides : {caption.formulas, caption.figures})
        for (size_t i = 0; sides && i < sides->size(); ++i)
            addSide(typesetInline(notate((*sides)[i], format)));
    if (caption.value)
        addSide(typeset(notateValue(*caption.value, caption.unit, format)), caption.isValueRounded);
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
    CaptionBox title({.symbol = quantity.symbol, .text = quantity.symbol.isEmpty() ? quantity.label.text() : QString()},
                     quantity.hue, format, look);
    if (quantity.unit != Unit::None)
        title.appendUnit(unit);
    return title;
}

CaptionBox CaptionBox::axisTitle(const ShownAxis& own, const Quantity& quantity, const ShownUnit& unit,
                                 const Format& format, const Look& look) {
    if (own.title.empty())
        return axisTitle(quantity, unit, format, look);
    CaptionBox title(own.title, Hue::Ink, format, look);
    if (quantity.unit != Unit::None && !own.unit)
        title.m_pieces.push_back({" (" + unit.symbol + u')', {}});
    return title;
}

CaptionBox CaptionBox::heading(const Caption& caption, const Format& format, const Look& look) {
    CaptionBox title(caption, Hue::Ink, format, look);
    title.m_isHeading = true;
    return title;
}

void CaptionBox::appendUnit(const ShownUnit& unit) {
    m_math.append(typeset({Notation::Kind::Unit, u'(' + unit.symbol + u')'}), m_math.width > 0 ? 0.3 : 0);
}

double CaptionBox::widthOf(const Piece& piece) const {
    // Spaces at the end of a text are not measured, so a letter stands in for what follows.
    return piece.text.isEmpty() ? piece.formula.width * em()
                                : textSize(piece.text + u'i', font()).width() - textSize("i", font()).width();
}

double CaptionBox::textWidth() const {
    return m_text.isEmpty() ? 0 : textSize(m_text, font()).width() + (m_math.width > 0 ? m_look.px(5) : 0);
}

QSizeF CaptionBox::size() const {
    double width = textWidth() + m_math.width * em();
    for (const Piece& piece : m_pieces)
        width += widthOf(piece);
    return {width, m_look.px(19) + headroom()};
}

CaptionBox CaptionBox::fitted(double width) const {
    CaptionBox smaller = *this;
    for (int tries = 0; tries < 8 && width > 0 && smaller.size().width() > width; ++tries)
        smaller.m_look.scale *= 0.98 * width / smaller.size().width();
    return smaller;
}

void CaptionBox::paint(QPainter& painter, QPointF topLeft) const {
    topLeft.ry() += headroom();
    const QPointF textOffset(0, m_look.px(m_isHeading ? -0.5 : 0.5));
    const QPointF baseline(0, m_look.px(14));
    const QColor colour = m_look.theme->colour(m_hue);
    for (const Piece& piece : m_pieces) {
        if (piece.text.isEmpty())
            paintMath(painter, piece.formula, topLeft + baseline, em(), *m_look.theme, m_hue);
        else
            drawText(painter, topLeft + textOffset, piece.text, font(), colour);
        topLeft.rx() += widthOf(piece);
    }
    drawText(painter, topLeft + textOffset, m_text, font(), colour);
    paintMath(painter, m_math, topLeft + baseline + QPointF(textWidth(), 0), em(), *m_look.theme, m_hue);
}

Format formatWithoutRounding(std::optional<double> value, Unit unit, Format format) {
    const double shown = value.value_or(0) / format.unitFor(value.value_or(0), unit).size;
    while (format.digits < 6 && roundedToFigures(shown, format.digits) != roundedToFigures(shown, 6))
        ++format.digits;
    return format;
}

bool isLit(const Mark& mark, const QString& lit) {
    return !lit.isEmpty() && mark.quantity.split(u' ').contains(lit);
}

} // namespace arcwise
