// The vector triangle of r = r₀ + ut + ½at², drawn on a throw in a vacuum.
#pragma once

#include "model/model.h"

namespace arcwise::thrown {

/// Adds it as a layer. It wraps the model's scenes.
void addVectorTriangle(Model& model);

} // namespace arcwise::thrown
