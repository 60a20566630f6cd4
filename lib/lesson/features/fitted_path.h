// Measurements on a slide, and the fit of its model to them.
#pragma once

#include "analysis/fit.h"
#include "lesson/slide/slide.h"

namespace arcwise {

struct FitSettings {
    /// The quantities that are held at the scenario's values.
    QStringList fixed = {};
    /// Finds g by fitting a straight line to vy against t, instead of fitting the model to the positions.
    bool line = false;

    friend bool operator==(const FitSettings&, const FitSettings&) = default;
};

struct SolvedFit {
    /// The fit's input, kept so that the same fit is not repeated.
    std::optional<std::pair<Measurements, FitRequest>> input;
    std::optional<Expected<Fit>> fit;
};

FitRequest fitRequestOf(const Slide& slide);
/// Adds the measurements, and starts the run at their first point and at their scale, ready to be matched by hand.
void placeMeasurements(Slide& slide, const Measurements& measurements);

} // namespace arcwise
