// The pictures in words, for a screen reader and as alt text. They are made from the view model, so they hide what it
// hides.
#pragma once

#include "lesson/filter/view_model.h"

namespace arcwise {

/// Where the motion starts, how it goes and where it ends. Empty while its path is hidden.
QString describeMotion(const ViewModel& viewModel);
/// The same, with all else that is drawn and labelled.
QString describeStage(const ViewModel& viewModel);
QString describeChart(const Chart& chart, const ViewModel& viewModel);
QString describeSketch(const QList<Points>& lines, const Quantity& x, const Quantity& y, const Format& format);

struct GraphedCurve {
    QString name;
    /// Evenly spaced across the frame. Where the curve is undefined or leaves the frame, y is NaN.
    std::vector<Sample> samples;
};

/// The functions that a graph shows.
std::vector<GraphedCurve> graphedCurves(const ViewModel& viewModel);
/// Such as "Height 5 m, Time 1 s".
QString describePoint(Sample point, const Quantity& x, const Quantity& y, const Format& format);
/// The quantities along the stage's two axes.
std::pair<Quantity, Quantity> stageAxes(const ViewModel& viewModel);

} // namespace arcwise
