// Lines and parabolas of best fit.
#pragma once

#include "lab/write_up.h"
#include "numerics/roots.h"

namespace arcwise {

struct Regression {
    struct Term {
        int power;
        double value;
        /// The standard error, from the scatter of the points.
        double error;
    };

    /// The highest power first.
    std::vector<Term> terms;
    RealFunction valueAt;
    double rms;
};

/// How far a typical error in one reading moves each point that depends on it, by the point's index.
using ReadingEffect = std::vector<std::pair<size_t, Sample>>;

/// Unweighted least squares. Empty if the points are too few, or too alike, to give the coefficients and their errors.
/// Points that share readings need `readings` for their standard errors; otherwise each y is taken as one reading.
std::optional<Regression> regress(const std::vector<Sample>& points, FittedCurve curve,
                                  std::vector<ReadingEffect> readings = {});

} // namespace arcwise
