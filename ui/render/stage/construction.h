// The graphs of y and x against t that stand beside and below the stage, and the path that they build.
#pragma once

#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

/// The two graphs' axes and whole curves. Both functions do nothing unless the stage has a construction.
void paintConstructionGraphs(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look);
/// All three curves as far as t, their points at equal times, and the guide lines that meet on the path.
void paintConstructionAt(QPainter& painter, double t, const ViewModel& viewModel, const StageMap& map,
                         const Look& look);

} // namespace arcwise
