// The four-quadrant axes of a graph, which cross at the origin.
#pragma once

#include "render/scenery/stage_map.h"

#include <QPainter>

namespace arcwise {

/// The grid, the axes and their tick labels.
void paintGraphAxes(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look);
void paintGraphAxisTitles(QPainter& painter, const ViewModel& viewModel, const StageMap& map, const Look& look);
/// Where the labels of the horizontal and the vertical axis stand: beside the axis, or at the edge if it is out of
/// view.
std::array<QRectF, 2> tickLabelStrips(const StageMap& map, const Look& look);

} // namespace arcwise
