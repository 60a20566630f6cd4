// Solving everything on a slide.
#pragma once

#include "lesson/slide/slide.h"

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
    /// For an additional body: the first body's trace. `trace` is then on the clock that the bodies share.
    SharedTrace beside = {};
    /// A feature draws the body, so the stage does not.
    bool drawnElsewhere = false;
    /// A `runId`. Empty for a further solution of the slide's problem.
    QString id = {};
    /// Charts draw it in `hue` too, and not in the colours of its quantities.
    bool keepsHue = false;
    MarkerShape marker = MarkerShape::None;
    /// The time between markers, which is the same for every run.
    double markerStep = 0;

    std::vector<State> markedStates() const;
    LegendEntry legendEntry() const { return {label, hue, dash, main, false, marker, id}; }
};

/// The runs as a moving observer sees them.
struct MovingFrame {
    QString name;
    Motion observer;
    std::vector<NamedTrace> traces;
    bool besideTheGround = false;
};

enum class Effort {
    Quick,        ///< No searches: no problem, sweep or fit
    AllButTheFit, ///< Everything except the fit and the shots of a scatter
    All,
    Awhile, ///< Everything, but scatter shots only for a short time
    Runs,   ///< The problem, but no other search
};

/// The inverse problem of a slide with unknowns, and its solutions.
struct SolvedProblem {
    std::optional<Inverse> inverse = {};
    std::vector<Scenario> solutions = {};
    /// Why there is no solution.
    QString message = {};
};

/// Everything computed for a slide, answers included. Views never see it: they get a view model.
struct SolvedSlide {
    /// What Effort::Quick skipped. With `Run`, the first trace only uses the slide's stated values.
    enum class Missing { Nothing, Extras, Run };

    /// The slide's own run, or the solution of its problem, comes first.
    std::vector<NamedTrace> traces = {};
    /// The bodies after the first.
    std::vector<Companion> others = {};
    std::optional<MovingFrame> frame = {};
    SolvedProblem problem = {};
    /// What each feature has computed.
    Parts parts = {};
    Missing missing = Missing::Nothing;
    /// For a calculation that is shown in instalments: the number of steps done.
    std::optional<int> progress = {};

    const Run& run() const { return traces[0].trace->run; }
    template <typename Part>
    const Part& part() const {
        return parts.get<Part>();
    }
    template <typename Part>
    Part& part() {
        return parts.get<Part>();
    }
};

SharedTrace traceOf(Run run);
/// Parts of `previous` are reused if their inputs are unchanged.
Expected<SolvedSlide> solveSlide(Effort effort, const Slide& slide, const Format& format,
                                 const SolvedSlide* previous = nullptr);

} // namespace arcwise
