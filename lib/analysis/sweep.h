// A result over a range of one parameter, and the envelope of a throw.
#pragma once

#include "model/scenario.h"
#include "numerics/roots.h"

namespace arcwise {

/// One result against one parameter.
struct Sweep {
    QString parameter;
    QString result;
    /// Also draw a path for several of the values.
    bool family = false;
    /// Charts how far the path misses this point, in place of a result.
    std::optional<Vec3> point = {};

    friend bool operator==(const Sweep&, const Sweep&) = default;

    Quantity quantity(const Model& model) const;
    std::optional<double> valueOf(const Run& run) const;
};

struct SweepCurve {
    /// Where the result does not exist, y is not a number.
    std::vector<Sample> samples = {};
    std::optional<Sample> maximum = {};
    std::vector<Run> family = {};
};

/// What to sweep first. None for a model with nothing to sweep.
std::optional<Sweep> usualSweep(const Model& model);

/// The default sweep, preferring a result that this run has.
std::optional<Sweep> usualSweep(const Run& run);
/// Over the parameter's slider, widened to hold `shown`.
SweepCurve runSweep(const Scenario& scenario, const Sweep& sweep, Interval shown);
/// The edge of all that a throw can reach at its speed, above the ground, from left to right.
Points reachEnvelope(const Scenario& scenario);

} // namespace arcwise
