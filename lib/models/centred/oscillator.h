// The model of an oscillator on two axes.
#pragma once

#include "model/model.h"

/// Simple harmonic motion on each axis: x = Aₓ·sin(ωₓt + φₓ), and y likewise.
namespace arcwise::oscillator {

/// Adding 1 to an x index gives its y twin.
enum ParameterIndex { AmplitudeX, AmplitudeY, OmegaX, OmegaY, PhaseX, PhaseY, Duration, Mass };
enum ResultIndex { PeriodX, PeriodY, ClosingTime };

Derivation derive(const Run& run);

} // namespace arcwise::oscillator
