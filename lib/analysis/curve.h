// A typed curve beside a run: how far apart they are, and the throw that follows a parabola.
#pragma once

#include "model/scenario.h"

namespace arcwise {

/// The curve's points, split where it is undefined. A curve y(x) continues after such a gap.
std::vector<Points> piecesOf(const Run& curve);
/// The greatest distance from the path to the curve. None if the curve has no points.
std::optional<double> widestGap(const std::vector<State>& path, const std::vector<Points>& curve);
/// The projectile whose path is this curve, from where it first is above the ground. None unless the curve is a
/// parabola that opens downwards.
std::optional<Scenario> launchAlong(const Run& curve, double gravity);

} // namespace arcwise
