#pragma once

#include "models/thrown/air_path.h"
#include "models/thrown/throw.h"

/// The throw in air: F = −½ρCS·|u|·u or F = −b·u, where u is the velocity relative to the air and S = πd²/4.
namespace arcwise::drag {

enum ParameterIndex { Diameter = thrown::ParameterCount, DragCoefficient, AirDensity, Wind, Law, LinearCoefficient };
enum ResultIndex { TerminalSpeed = thrown::ResultCount };

Model model();
Air airOf(const Values& values);
Derivation derive(const Run& run);

} // namespace arcwise::drag
