// The scenery behind a 2D stage. It is to scale where possible, and paler than the paths and vectors.
#pragma once

#include "render/scenery/stage_map.h"
#include "scene/scenery.h"

#include <QPainter>

namespace arcwise {

/// Whether scenery is painted instead of graph paper.
bool hasBackdrop(const Scenery& scenery, const Look& look);
/// Whether the backdrop changes during playback.
bool backdropMoves(const ViewModel& viewModel, const Look& look);
void paintBackdrop(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look, double t);

} // namespace arcwise
