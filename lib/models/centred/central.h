// The model of a constant pull towards a centre.
#pragma once

#include "model/model.h"

/// A pull of constant size F towards the origin: m·r'' = −F·r/|r|, with potential energy F·|r|.
namespace arcwise::central {

enum ResultIndex { MinRadius, MaxRadius, Energy, AngularMomentum };

Derivation derive(const Run& run);

} // namespace arcwise::central
