// The scenery behind a 2D stage: at true scale where it can be, and paler than the mathematics.
#pragma once

#include "render/scenery/stage_map.h"
#include "scene/scenery.h"

#include <QPainter>

namespace arcwise {

/// Whether there is any to paint, in place of graph paper.
bool hasBackdrop(const Scenery& scenery, const Look& look);
/// Whether it looks otherwise from one moment to the next.
bool backdropMoves(const ViewModel& viewModel, const Look& look);
void paintBackdrop(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look, double t);

} // namespace arcwise
