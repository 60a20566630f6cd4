#include "render/formulas/prose.h"

#include "render/text.h"

#include <QTextBoundaryFinder>

namespace arcwise {

Prose::Prose(const std::vector<Phrase>& phrases, const QFont& font, double width) : m_font(font), m_width(width) {
    for (const Phrase& phrase : phrases) {
        if (phrase.formula) {
            MathBox formula = typesetInline(*phrase.formula);
            const double needed = std::min(formula.width * em(), width);
            add({.formula = std::move(formula)}, needed);
        } else if (phrase.cited > 0) {
            add({.words = phrase.words, .cited = phrase.cited}, textSize(phrase.words, font).width());
        } else {
            addWords(phrase.words);
        }
    }
}

void Prose::addWords(const QString& words) {
    const double space = textSize("i i", m_font).width() - textSize("ii", m_font).width();
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, words);
    for (qsizetype from = 0, to = breaks.toNextBoundary(); to > 0; from = std::exchange(to, breaks.toNextBoundary())) {
        const QString word = words.mid(from, to - from);
        const QString bare = word.trimmed();
        if (!bare.isEmpty())
            add({.words = word}, textSize(bare, m_font).width());
        if (word.endsWith(u' '))
            m_next.rx() += space;
    }
}

void Prose::add(Piece piece, double width) {
    // A comma after a formula stays with it.
    const bool clings = piece.words.trimmed().size() == 1 && piece.words[0].isPunct();
    if (m_next.x() > 0 && m_next.x() + width > m_width && !clings)
        m_next = {0, m_next.y() + lineHeight()};
    piece.rect = {m_next, QSizeF(width, lineHeight())};
    m_next.rx() += width;
    m_height = piece.rect.bottom();
    const auto isPlain = [](const Piece& each) { return !each.words.isEmpty() && each.cited == 0; };
    if (m_pieces.empty() || !isPlain(piece) || !isPlain(m_pieces.back()) ||
        m_pieces.back().rect.y() != piece.rect.y()) {
        m_pieces.push_back(std::move(piece));
        return;
    }
    // Words on one line are drawn as one, and what follows goes by the width that they then have.
    Piece& run = m_pieces.back();
    run.words += piece.words;
    m_next.setX(run.rect.x() + textSize(run.words.trimmed(), m_font).width());
}

void Prose::paint(QPainter& painter, QPointF topLeft, const QColor& colour, const Theme& theme) const {
    for (const Piece& piece : m_pieces) {
        const QPointF at = topLeft + piece.rect.topLeft();
        if (piece.words.isEmpty())
            paintMath(painter, piece.formula, at + QPointF(0, std::round(1.04 * m_font.pixelSize())),
                      piece.rect.width() / piece.formula.width, theme);
        else
            drawText(painter, at, piece.words, m_font, piece.cited > 0 ? theme.accent : colour);
    }
}

int Prose::citedAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        m_pieces, [&](const Piece& piece) { return piece.cited > 0 && piece.rect.contains(point); });
    return found == m_pieces.end() ? 0 : found->cited;
}

} // namespace arcwise
