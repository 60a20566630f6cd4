// Converts a line of a derivation to the equations that show it.
#pragma once

#include "formula/notation.h"

namespace arcwise {

/// A line as it is shown: `left`, then "=" before each of `rights`.
struct Equation {
    Notation left;
    std::vector<Notation> rights;
    /// The last of `rights` is the value with its unit.
    bool endsInResult = false;
    QChar sign = u'=';
};

std::vector<Equation> equationsOf(const Line& line, const Format& format);
/// The format in which a line and its reason are written. A worked solution has already chosen its letters.
Format formatFor(const Line& line, Format format);

/// Whether the line defines something that changes along the motion.
bool hasReading(const Line& line);
/// Such a line's value at one moment: x(1.20 s) = 17.0 m.
Equation readingOf(const Line& line, const Format& format, Moment moment);
/// The right side of `readingOf`.
Notation readingValue(const Line& line, const Format& format, Moment moment);

/// A definition with numbers substituted, rounded like a result: y = 14.1t − 4.91t².
Equation numericalForm(const Line& line, const Format& format);

} // namespace arcwise
