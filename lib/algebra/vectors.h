// Reads vectors, written in i, j and k or as a bracketed list of components.
#pragma once

#include "algebra/reading.h"

namespace arcwise {

/// Reads a formula that may use the first `dimensions` unit vectors. A list becomes their sum.
Expected<Expr> readVectorFormula(const QString& text, Vocabulary vocabulary, int dimensions);
bool isUnitVector(const Expr& expr);
/// Empty unless the formula is a sum of multiples of the unit vectors.
std::optional<std::array<Expr, 3>> componentsOf(const Expr& formula);

/// Reads "3i + 5j", "(3i + 5j) km/h" or "(3, 5)" in SI. Error messages have no full stop.
Expected<Vec3> parseVector(const QString& text, Unit unit, const std::optional<Format>& format = {});
/// The text that `parseVector` reads back.
QString vectorText(Vec3 vector, Unit unit, const Format& format, int figures);

} // namespace arcwise
