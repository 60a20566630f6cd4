// How far a throw passes above the top of a wall.
#pragma once

#include "model/scenario.h"
#include "model/wall.h"

namespace arcwise {

/// It depends on the wall as well as on the run, so it is not among a model's results.
const Quantity& clearanceQuantity();
/// The wall's position, and then its height.
std::vector<Quantity> wallQuantities();

/// Negative where the ball hits the wall. Empty if it never reaches the wall.
std::optional<double> clearanceOf(const Run& run, const Wall& wall);

} // namespace arcwise
