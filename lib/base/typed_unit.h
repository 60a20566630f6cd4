// Parses units as people write them: products, quotients and powers of symbols and words, in every interface language.
#pragma once

#include "base/geometry.h"
#include "base/unit.h"

#include <vector>

namespace arcwise {

/// The powers of length, time and mass.
using Dimension = Vec3;

/// Every unit with its dimension. Where two have the same dimension, the more common comes first.
const std::vector<std::pair<Unit, Dimension>>& unitDimensions();
Dimension dimensionOf(Unit unit);

/// One way to read a typed unit.
struct TypedUnit {
    /// In SI and degrees.
    double size = 1;
    Dimension dimension = {};
    int anglePower = 0;

    /// The factor that converts to the stored form of `unit`, if the two have the same dimension.
    std::optional<double> sizeAs(Unit unit) const;
};

/// Every way to read the text. "ms⁻¹" can be per millisecond or metres per second.
std::vector<TypedUnit> unitReadings(const QString& typed);

} // namespace arcwise
