// The captions cover little of the window, so only the tiles that hold some are sent to OpenGL and drawn.
#pragma once

#include "stage3d/space_engine.h"

namespace arcwise {

/// Copies the tiles of `overlay` that are not empty into `atlas`, which grows if it must. Returns two triangles for
/// each: `position` is in clip coordinates, and `grid` is the place in the atlas.
std::vector<SpaceEngine::Vertex> packTiles(const QImage& overlay, QImage& atlas);

} // namespace arcwise
