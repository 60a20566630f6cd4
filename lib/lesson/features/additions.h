// Adding surfaces, targets and bodies to a throw, at a size that suits it.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

enum class SurfaceKind { Wall, Table, Ceiling, Stairs, Roof };

/// These functions take the scale from `shown`, the visible extent or run, so that they reveal nothing hidden.
void addSurface(Slide& slide, SurfaceKind kind, const Box& shown);
/// Adds a target at round coordinates near the current path, unless there is one already.
void ensureTarget(Slide& slide, const SharedRun& shown);
void ensureWall(Slide& slide, const SharedRun& shown);
/// A point with round coordinates near the path, a given fraction of the way along it.
Vec3 pointAlong(const SharedRun& shown, double share);
/// Adds a body that faces the first one from the far side of the picture.
void addBody(Slide& slide, const Box& shown);
void removeBody(Slide& slide, int index);
/// The dropped target becomes a body with a launch of its own.
void freeTarget(Slide& slide);
void makeWallSolid(Slide& slide);
/// Sets the parameter if it is zero, and gives it a slider.
void bringIn(Slide& slide, Role role, double value);
/// Also sets the preset's scenery. If it has spin, adds the spin's slider and shows the forces.
void applyPreset(Slide& slide, const Preset& preset);

} // namespace arcwise
