// Loads the Qt3D plug-in and converts scenes for it.
#pragma once

#include "render/stage/space_painter.h"
#include "stage3d/space_engine.h"

namespace arcwise {

struct LoadedEngine {
    SpaceEngine* engine;
    bool hasGraphicsCard;
};

/// The Qt3D engine, or why this machine cannot use it.
Expected<LoadedEngine> loadSpaceEngine();
/// The scene as triangles.
SpaceEngine::Frame frameOf(const SpaceScene& scene, const Camera& camera, const Look& look);

} // namespace arcwise
