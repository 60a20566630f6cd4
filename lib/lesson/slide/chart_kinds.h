// The charts that a slide can show: the model's own, the energy bars, and any quantities against any other.
#pragma once

#include "model/model.h"

namespace arcwise {

/// The stage's id in places that otherwise take a chart's id, such as locked axes and sketches.
inline constexpr QLatin1String kStagePicture("stage");
inline constexpr QLatin1String kEnergyBars("energy_bars");
inline constexpr int kMostCurves = 4;

/// The model's charts, one for each single channel, and the energy bars if the model has an energy.
std::vector<ChartKind> allChartsOf(const Model& model);
/// What can be plotted: each channel, and the squares of lengths, times and velocities, such as "speed^2".
std::vector<Channel> plottableChannels(const Model& model);
std::optional<Channel> plottableChannel(const Model& model, const QString& id);

/// One of `allChartsOf`, or an id such as "vy:y", "speed^2:y" or "x+y".
Expected<ChartKind> readChartKind(const QString& id, const Model& model);
/// The id of the chart that plots these channels against another. It is a ready chart's id where there is one.
QString chartIdFor(const QStringList& channels, const QString& against, const Model& model);

/// The stage, the model's and the features' charts, and those of `candidates` that are charts of this model.
QStringList pictureIds(const Model& model, const QStringList& candidates);

} // namespace arcwise
