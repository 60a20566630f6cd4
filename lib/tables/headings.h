// What the heading of a column says, in the languages and habits of school laboratories.
#pragma once

#include "tables/measurements.h"

namespace arcwise {

struct Heading {
    /// In lower case, with no accents.
    QString name;
    QString unit;
};

/// Splits "Time (s)", "t [s]", "t/s", "t_s" and "x in cm".
Heading splitHeading(const QString& written);
/// A velocity, an acceleration or the like.
bool isRateHeading(const QString& written);

/// In place of a unit, for a column that counts frames.
inline constexpr QLatin1String kFrameUnit("frame");

} // namespace arcwise
