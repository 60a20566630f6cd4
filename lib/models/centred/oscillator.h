// The parameters, results and derivation of the oscillator model, whose equations are in oscillator.cpp.
#pragma once

#include "model/model.h"

namespace arcwise::oscillator {

/// Each y index directly follows its x index.
enum ParameterIndex { AmplitudeX, AmplitudeY, OmegaX, OmegaY, PhaseX, PhaseY, Duration, Mass };
enum ResultIndex { PeriodX, PeriodY, ClosingTime };

Derivation derive(const Run& run);

} // namespace arcwise::oscillator
