// The model of an arrow's arc in space.
#pragma once

#include "models/shared/common.h"

/// An arc from a start to a target, y up. With s the share of the ground distance D covered,
/// y = y₀ + Δy·s + 4h·s(1 − s).
namespace arcwise::arrow {

enum ParameterIndex { StartX, StartY, StartZ, TargetX, TargetY, TargetZ, ArcHeight, Speed };
enum ResultIndex { Distance, FlightTime, Heading, LaunchPitch, ApexHeight, EquivalentGravity };

Derivation derive(const Run& run);

} // namespace arcwise::arrow
