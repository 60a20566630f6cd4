// What the central pull and orbit models share: a start in the plane, and a force towards the origin.
#pragma once

#include "models/shared/common.h"

namespace arcwise::centred {

enum ParameterIndex { Strength, Speed, Angle, X0, Y0, Mass, Duration, ParameterCount };

Model declare(const Parameter& strength, const StateFunction& potentialEnergy);
double angularMomentumOf(const State& state, const Values& values);
State startOf(const Values& values);
/// The centre and the launch, with handles for the start's position and velocity.
Scene startScene(const Run& run);
/// Refuses more than 100,000 turns, beyond which a double cannot keep the phase to nine digits.
Failure checkTurns(double duration, double cycle);
/// Adds the step that gives r₀ and shows that the angular momentum is conserved. Returns r₀.
Expr conserveMomentum(Working& working, const Expr& momentum);

} // namespace arcwise::centred
