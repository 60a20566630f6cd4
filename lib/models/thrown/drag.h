// The parameters and functions of the drag model, whose equations are in drag.cpp.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

namespace arcwise::drag {

enum ParameterIndex {
    Diameter = thrown::ParameterCount,
    DragCoefficient,
    AirDensity,
    Wind,
    Law,
    LinearCoefficient,
    Spin
};
enum ResultIndex { TerminalSpeed = thrown::ResultCount };

bool isQuadratic(const Values& values);
Air airOf(const Values& values);
/// Fits the launch, g and k. A path cannot separate mass, size and density, so k is ρCS/2m, or b/m for linear drag.
Fitting fitting();
Derivation derive(const Run& run);

} // namespace arcwise::drag
