// Dimensional analysis: checks a formula's units, and infers the units of its symbols.
#pragma once

#include "algebra/reading.h"

#include <QHash>

namespace arcwise {

/// Plain numbers and angles are dimensionless, but 0 matches any unit. `suitsAnyUnit` selects further numbers and
/// symbols that match any unit.
bool unitsAgree(const Sides& sides, const std::function<bool(const Expr&)>& suitsAnyUnit = {});
/// Given that the formula is in `unit`, infers the units of the symbols that `units` lacks, and adds them.
void inferUnits(const Expr& formula, std::optional<Unit> unit, QHash<QString, Unit>& units);
/// Empty if the unit depends on a symbol that `units` lacks, or if it has no name.
std::optional<Unit> unitOf(const Expr& formula, const QHash<QString, Unit>& units);

} // namespace arcwise
