// A throw that goes on after its first impact, or meets a surface.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

namespace arcwise::thrown {

/// Adds bounces and surfaces to a model of one flight. Call it last, since it wraps the model's functions.
void addBouncing(Model& model, const std::function<Air(const Values&)>& airOf);
/// The derivation steps that follow those of the first flight.
Derivation deriveImpacts(const Run& run, bool inVacuum);

} // namespace arcwise::thrown
