// The parameters, results and functions of the orbit model, whose equations are in orbit.cpp.
#pragma once

#include "models/centred/centred.h"

namespace arcwise::orbit {

enum ParameterIndex { BodyRadius = centred::ParameterCount, Surface };
enum ResultIndex { EndTime, CircularSpeed, EscapeSpeed, Eccentricity, Periapsis, Apoapsis, Period };

Expected<Motion> solveOrbit(const Values& values);
Derivation derive(const Run& run);
/// Whether the path leaves its starting conic by going inside the body.
bool entersBody(const Values& values);

} // namespace arcwise::orbit
