// Parses formulas written in textbook notation. A formula can only compute a value; it cannot run code.
#pragma once

#include "algebra/vocabulary.h"
#include "formula/expr.h"

namespace arcwise {

inline constexpr int kMostFormulaCharacters = 2000;
inline constexpr int kMostBracketLevels = 100;

struct Sides {
    Expr left;
    Expr right;
};

/// The symbols in the result have quantities but no values. A syntax error sets `Problem::place`.
Expected<Expr> readFormula(const QString& text, const Vocabulary& vocabulary);
Expected<Sides> readSides(const QString& text, const Vocabulary& vocabulary);
/// An angle that was typed with a ° sign.
Expr typedDegrees(double number);
/// Adds the text and the error's position to the message, for output that cannot highlight the position.
Problem placedIn(const QString& text, Problem problem);

} // namespace arcwise
