// A typed curve beside a run: how far apart they are, and the throw that follows a parabola.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// In pieces, where it has no value between. y in terms of x goes on past such a place.
std::vector<Points> piecesOf(const Run& curve);
/// How far the path strays from the curve at most. None if the curve is nowhere.
std::optional<double> widestGap(const std::vector<State>& path, const std::vector<Points>& curve);
/// The projectile whose path is this curve, from where it first is above the ground. None unless the curve is a
/// parabola that opens downwards.
std::optional<Scenario> launchAlong(const Run& curve, double gravity);

} // namespace arcwise
