// Measurements on a slide, and the fit of its model to them.
#pragma once

#include "analysis/fit.h"
#include "lesson/slide/slide.h"

namespace arcwise {

struct FitSettings {
    /// The quantities that are held at the scenario's values.
    QStringList fixed = {};
    /// Finds g by a straight line through vy against t, and not by the model through the positions.
    bool line = false;

    friend bool operator==(const FitSettings&, const FitSettings&) = default;
};

struct SolvedFit {
    /// What it was made from, so that it is not made again.
    std::optional<std::pair<Measurements, FitRequest>> input;
    std::optional<Expected<Fit>> fit;
};

FitRequest fitRequestOf(const Slide& slide);
/// Starts the run at the first point and at the data's own size, ready to be matched by hand.
void placeMeasurements(Slide& slide, const Measurements& measurements);

} // namespace arcwise
