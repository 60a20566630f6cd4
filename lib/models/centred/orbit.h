// The model of an orbit.
#pragma once

#include "models/centred/centred.h"

/// Inverse-square gravity towards a body at the origin: r'' = −GM·r/|r|³ outside it, and the surface value inside.
namespace arcwise::orbit {

enum ParameterIndex { BodyRadius = centred::ParameterCount, Surface };
enum ResultIndex { EndTime, CircularSpeed, EscapeSpeed, Eccentricity, Periapsis, Apoapsis, Period };

Expected<Motion> solveOrbit(const Values& values);
Derivation derive(const Run& run);
/// Whether the path leaves its starting conic by going inside the body.
bool entersBody(const Values& values);

} // namespace arcwise::orbit
