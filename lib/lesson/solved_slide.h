// Solving everything on a slide.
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
    /// The run that the sliders move, or the first answer to its problem.
    bool main = false;
};

struct NamedGhost {
    Ghost ghost;
    QString label;
    int dash;
};

enum class Effort {
    Quick, ///< Nothing that searches: no problem, sweep or fit
    AllButTheFit,
    All,
};

/// Everything computed for a slide, answers included. Views never see it: they get an Exhibit.
struct SolvedSlide {
    /// What Effort::Quick left out. Without the run, the first trace is only the slide's stated values.
    enum class Missing { Nothing, Extras, Run };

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
    std::optional<Expected<Fit>> fit = {};
    Missing missing = Missing::Nothing;
    /// What features have found that has no field above.
    Parts parts = {};

    const Run& run() const { return traces[0].trace->run; }
};

/// Parts of `previous` are reused where their question is unchanged.
Expected<SolvedSlide> solveSlideWith(Effort effort, const Slide& slide, const Format& format,
                                     const SolvedSlide* previous = nullptr);
/// With Effort::AllButTheFit.
Expected<SolvedSlide> solveSlide(const Slide& slide, const Format& format, const SolvedSlide* previous = nullptr);
/// The same with the slide's fit, for callers that can wait.
Expected<SolvedSlide> solveSlideAndFit(const Slide& slide, const Format& format);

} // namespace arcwise
