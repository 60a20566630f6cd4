// Formulas as plain text, LaTeX and speech.
#pragma once

#include "formula/equation.h"

#include <span>

namespace arcwise {

enum class Markup { Text, Latex, Speech, MathMl };

QString headingOf(const Step& step, int number);
QString print(const Notation& notation, Markup markup);
/// A step with its number, reason and lines, read at `moment`. LaTeX needs amsmath; a comment says what Chinese needs.
/// MathML is one `math` element, with the words inside it.
QString print(const Step& step, int number, const Format& format, Moment moment, Markup markup);
QString print(const Derivation& derivation, const Format& format, Moment moment, Markup markup);
QString print(const Equation& equation, Markup markup);
/// Part of a row as plain text.
QString plainText(std::span<const Notation> row);

/// A piece of running text: words, a formula, or the number of a line that is cited.
struct Phrase {
    QString words = {};
    std::optional<Notation> formula = {};
    int cited = 0;
};
std::vector<Phrase> phrasesOf(const Line& line, const Format& format);
/// A line's reason as plain text, with symbols in the format's notation and citations as equation numbers.
QString reasonOf(const Line& line, const Format& format);
/// A line's equations, and its reading at `moment` if it has one.
std::vector<Equation> equationsAt(const Line& line, const Format& format, Moment moment);

/// Escapes running text for LaTeX.
QString latexText(const QString& text);

} // namespace arcwise
