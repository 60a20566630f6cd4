// The results and the derivation of the central pull model, whose equations are in central.cpp.
#pragma once

#include "model/model.h"

namespace arcwise::central {

enum ResultIndex { MinRadius, MaxRadius, Energy, AngularMomentum };

Derivation derive(const Run& run);

} // namespace arcwise::central
