// The grid, tick labels and titles of a 2D stage.
#pragma once

#include "render/charts/chart_notes.h"
#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

void paintGridLines(QPainter& painter, const ChartAxis& x, const ChartAxis& y, const ViewModel& viewModel,
                    const StageMap& map, const Look& look);
/// The grid and the tick labels.
void paintStageAxes(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look);
/// The titles of the stage and its axes. Returns the x at which the y title ends, in the row above the area.
double paintStageTitles(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look);

} // namespace arcwise
