// The parameters, results and derivation of the arrow model, whose equations are in arrow.cpp.
#pragma once

#include "models/shared/common.h"

namespace arcwise::arrow {

enum ParameterIndex { StartX, StartY, StartZ, TargetX, TargetY, TargetZ, ArcHeight, Speed };
enum ResultIndex { Distance, FlightTime, Heading, LaunchPitch, ApexHeight, EquivalentGravity };

Derivation derive(const Run& run);
/// Adds the layers of components and of shadows. It wraps the model's scenes.
void addProjections(Model& model);

} // namespace arcwise::arrow
