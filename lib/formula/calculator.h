// A formula with its numbers put in, to as many figures as a calculator needs to reach the printed result.
#pragma once

#include "formula/derivation.h"

namespace arcwise {

/// Tidy, in the units shown, and with each number rounded, so that its value is what a calculator would give.
/// In a formula that varies, the constant factors of a term are multiplied out: 16t², and not ½ · 32t².
Expr withNumbers(const Expr& formula, const Format& format, int figures);
/// The right side of a definition, with two more figures than a result, or as many more as it takes.
Expr confirmedNumbers(const Line& line, const Format& format);
/// The time of a reading, likewise. `numbers` is the line's `confirmedNumbers`.
QString confirmedTime(const Line& line, const Expr& numbers, const Format& format, Moment moment);

/// A number such as 10√3 or √2/2, if it is one.
std::optional<Expr> surdOf(double value);

} // namespace arcwise
