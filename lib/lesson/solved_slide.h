#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// A run with the samples that draw it.
struct Trace {
    Run run;
    std::vector<State> samples;
};

using SharedTrace = std::shared_ptr<const Trace>;

struct NamedTrace {
    SharedTrace trace;
    QString label = {};
    int dash = 0;
    bool pinned = false;
};

struct NamedGhost {
    Ghost ghost;
    QString label;
    int dash;
};

/// Everything computed for a slide, answers included. Views never see it: they get an Exhibit.
struct SolvedSlide {
    /// The slide's own run, or the answer to its problem, comes first.
    std::vector<NamedTrace> traces = {};
    std::vector<NamedGhost> ghosts = {};
    std::vector<Scenario> solutions = {};
    /// The problem that was solved, from the slide's own or from its aim at the target.
    std::optional<Inverse> inverse = {};
    QString inverseMessage = {};
    std::optional<Sweep> sweep = {};
    SweepCurve sweepCurve = {};
    /// The fall of a dropped target.
    std::optional<Run> fallingTarget = {};
    /// Set by the caller, since a large fit is slow enough to belong on another thread.
    std::optional<Expected<Fit>> fit = {};

    const Run& run() const { return traces[0].trace->run; }
};

/// Traces of `previous` are reused where their scenario is unchanged.
Expected<SolvedSlide> solveSlide(const Slide& slide, const Format& format, const SolvedSlide* previous = nullptr);
/// The same with the slide's fit, for callers that can wait.
Expected<SolvedSlide> solveSlideAndFit(const Slide& slide, const Format& format);

} // namespace arcwise
