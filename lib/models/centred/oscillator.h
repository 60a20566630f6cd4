// The model of an oscillator on two axes.
#pragma once

#include "core/model.h"

/// Simple harmonic motion on each axis: x = Aₓ·sin(ωₓt + φₓ), and y likewise.
namespace arcwise::oscillator {

Model model();

} // namespace arcwise::oscillator
