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
    Hue hue = Hue::Ink;
    /// For a further body: the first body's trace. Its own is on the clock that they share.
    SharedTrace beside = {};
    /// Some feature draws its body.
    bool drawnElsewhere = false;
};

/// The runs as a moving observer sees them.
struct ObserversView {
    QString name;
    Motion observer;
    std::vector<NamedTrace> traces;
    bool besideTheGround = false;
};

struct NamedGhost {
    Ghost ghost;
    QString label;
    int dash;
};

enum class Effort {
    Quick, ///< Nothing that searches: no problem, sweep or fit

    AllButTheFit, ///< And with no shots of a scatter
    All,
    Awhile, ///< All, but only as many more shots as a moment allows
    Runs,   ///< The problem, and nothing else that searches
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
    /// The bodies after the first, and then a dropped target.
    std::vector<Companion> others = {};
    std::optional<ObserversView> view = {};
    /// While a scatter is being fired: how many of its shots are done.
    std::optional<int> shotsFired = {};

    const Run& run() const { return traces[0].trace->run; }
};

SharedTrace traceOf(Run run);
/// Parts of `previous` are reused where their question is unchanged.
Expected<SolvedSlide> solveSlide(Effort effort, const Slide& slide, const Format& format,
                                 const SolvedSlide* previous = nullptr);

} // namespace arcwise
