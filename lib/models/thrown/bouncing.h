// A throw that goes on after its first impact, or meets a surface.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

namespace arcwise::thrown {

/// Gives a finished model of one flight its bounces and surfaces.
void addBouncing(Model& model, const std::function<Air(const Values&)>& airOf);
/// The steps after the first flight's.
Derivation deriveImpacts(const Run& run, bool inVacuum);

} // namespace arcwise::thrown
