// The shape of a sampled curve, in words.
#pragma once

#include "numerics/roots.h"
#include <QString>

namespace arcwise {

using PlaceNamer = std::function<QString(Sample)>;

/// How it rises and falls from one turning point to the next. Without `place` it gives no numbers.
QString describeCurve(const QString& name, const std::vector<Sample>& drawn, const PlaceNamer& place);

} // namespace arcwise
