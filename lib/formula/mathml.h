// Formulas as Presentation MathML, which a word processor pastes as an editable equation.
#pragma once

#include "formula/notation.h"

namespace arcwise {

/// The content of a `math` element.
QString mathMlOf(const Notation& notation);
/// A complete `math` element: a table with a row for each heading and line. Steps are numbered from `firstNumber`.
QString mathMlOf(const Derivation& steps, int firstNumber, const Format& format, Moment moment);

} // namespace arcwise
