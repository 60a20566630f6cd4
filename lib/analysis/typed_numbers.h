// The numbers in a typed formula, which may be measurements with their units left out: the 9.81 of v = 9.81t.
#pragma once

#include "algebra/reading.h"

namespace arcwise {

/// A quantity with its value, in the units in which the formula was typed.
struct KnownValue {
    Quantity quantity;
    double value = 0;
};

/// Begins the id of a symbol that replaces a number. Its value is the known one's magnitude, with angles in degrees.
inline constexpr QChar kStandInPrefix = u'#';

/// The formula itself, and then each way in which its numbers can stand for known quantities that have those values.
std::vector<Expr> withStandIns(const Expr& formula, const std::vector<KnownValue>& known);
/// Whether a number may carry any units. The small constants of algebra, such as 2 and ½, may not.
bool isMeasuredNumber(const Expr& leaf);

} // namespace arcwise
