// Reads mathematics as a book prints it. A formula can do nothing but compute.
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

/// Its symbols have their quantities, and no values. A mistake has its `place`.
Expected<Expr> readFormula(const QString& text, const Vocabulary& vocabulary);
Expected<Sides> readSides(const QString& text, const Vocabulary& vocabulary);
/// A number with its ° sign.
Expr typedDegrees(double number);
/// The message with the text and the place in it, for a reader who cannot be shown them.
Problem placedIn(const QString& text, Problem problem);

} // namespace arcwise
