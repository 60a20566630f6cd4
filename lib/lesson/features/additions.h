// What can be added to a throw, each at a size that suits it.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

enum class SurfaceKind { Wall, Table, Ceiling, Stairs, Roof };

/// Each takes the size of the picture from `shown`, which tells nothing that is hidden.
void addSurface(Slide& slide, SurfaceKind kind, const Box& shown);
/// At a round place near the current path, unless there is one.
void ensureTarget(Slide& slide, const SharedRun& shown);
/// A round point near the path, a given share of the way along it.
Vec3 pointAlong(const SharedRun& shown, double share);
/// It faces the first body, from the far side of the picture.
void addBody(Slide& slide, const Box& shown);
void removeBody(Slide& slide, int index);
/// The dropped target becomes a body with a launch of its own.
void freeTarget(Slide& slide);
void makeWallSolid(Slide& slide);
/// Sets the parameter if it is zero, and gives it a slider.
void bringIn(Slide& slide, Role role, double value);
/// With its scenery, and with a slider for the spin and its forces drawn, if the preset has some.
void applyPreset(Slide& slide, const Preset& preset);

} // namespace arcwise
