// Whether a formula's units agree, and what units its letters must have.
#pragma once

#include "algebra/reading.h"

#include <QHash>

namespace arcwise {

/// A plain number has no unit, but 0 suits any. Nor has an angle. `suitsAnyUnit` picks other numbers and symbols that
/// do.
bool unitsAgree(const Sides& sides, const std::function<bool(const Expr&)>& suitsAnyUnit = {});
/// Adds to `units` what the formula, which is in `unit`, shows of the symbols that are not in it yet.
void inferUnits(const Expr& formula, std::optional<Unit> unit, QHash<QString, Unit>& units);
/// None unless every symbol that matters is in `units`, and the result is a unit that has a name.
std::optional<Unit> unitOf(const Expr& formula, const QHash<QString, Unit>& units);

} // namespace arcwise
