// Units as people write them: products, quotients and powers of symbols and words, in every interface language.
#pragma once

#include "base/geometry.h"
#include "base/unit.h"

#include <vector>

namespace arcwise {

/// The powers of length, time and mass.
using Dimension = Vec3;

/// Every unit with its dimension. Where two share one, the plainer comes first.
const std::vector<std::pair<Unit, Dimension>>& unitDimensions();
Dimension dimensionOf(Unit unit);

/// One way to read a typed unit.
struct TypedUnit {
    /// In SI and degrees.
    double size = 1;
    Dimension dimension = {};
    int anglePower = 0;

    /// Its size as a value of `unit` is stored, if the two measure the same thing.
    std::optional<double> sizeAs(Unit unit) const;
};

/// There can be several: "ms⁻¹" is both per millisecond and metres per second.
std::vector<TypedUnit> unitReadings(const QString& typed);

} // namespace arcwise
