// Formulas as plain text, LaTeX and speech.
#pragma once

#include "formula/notation.h"

namespace arcwise {

enum class Markup { Text, Latex, Speech };

QString print(const Notation& notation, Markup markup);
/// A step with its number, reason and lines, read at `moment`. LaTeX needs amsmath; a comment says what Chinese needs.
QString print(const Step& step, int number, const Format& format, Moment moment, Markup markup);
QString print(const Derivation& derivation, const Format& format, Moment moment, Markup markup);
/// Makes running text safe for LaTeX.
QString latexText(const QString& text);

} // namespace arcwise
