// The model of a throw in air.
#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

/// The throw in air: F = −½ρCS·|u|·u or F = −b·u, where u is the velocity relative to the air and S = πd²/4.
/// Spin adds a lift of ½ρC_L·S·|u|², at a right angle to u.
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
/// The launch, g and k. Mass, size and density cannot be told apart, so k is ρCS/2m, or b/m under the linear law.
Fitting fitting();
Derivation derive(const Run& run);

} // namespace arcwise::drag
