// The part that the models with a centre share.
#pragma once

#include "models/shared/common.h"

/// What `central` and `orbit` share: a start in the plane, and a force towards the origin.
namespace arcwise::centred {

enum ParameterIndex { Strength, Speed, Angle, X0, Y0, Mass, Duration, ParameterCount };

Model declare(const Parameter& strength, const StateFunction& potentialEnergy);
double angularMomentumOf(const State& state, const Values& values);
State startOf(const Values& values);
/// The start with its two handles.
Scene startScene(const Run& run);
/// Refuses a duration of more turns than a double can count to nine digits.
Failure checkTurns(double duration, double cycle);
/// The step that gives r₀ and shows that the angular momentum is constant. Returns r₀.
Expr conserveMomentum(Working& working, const Expr& momentum);

} // namespace arcwise::centred
