// The working of a problem that no algebra solves.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// Says so, and in full shows one round of trial and improvement. `run` is the answer.
Derivation numericalAnswer(const Run& run, const Inverse& inverse);

} // namespace arcwise
