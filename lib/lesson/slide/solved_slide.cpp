#include "lesson/slide/solved_slide.h"

#include "analysis/sampling.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/run_labels.h"
#include "models/thrown/bodies.h"

namespace arcwise {
namespace {

Expected<SharedTrace> traceFor(const Scenario& scenario, const SolvedSlide* previous) {
    if (previous)
        for (const NamedTrace& known : previous->traces)
            if (!known.beside && known.trace->run.scenario == scenario)
                return known.trace;
    Expected<Run> run = solve(scenario);
    if (!run)
        return run.problem();
    return traceOf(std::move(*run));
}

/// A slider of one body leaves the others' paths as they were.
SharedTrace traceFor(const Companion& body, const SolvedSlide* previous) {
    if (previous)
        for (const NamedTrace& known : previous->traces)
            if (const Run& run = known.trace->run;
                known.beside && run.scenario == body.run.scenario && run.motion.start == body.delay)
                return known.trace;
    return traceOf(onSharedClock(body));
}

/// Each run's further bodies, in its dashes.
void addBodies(std::vector<NamedTrace>& traces, const SolvedSlide* previous) {
    for (size_t i = 0, runs = traces.size(); i < runs; ++i) {
        const NamedTrace first = traces[i];

        const auto& bodies = first.trace->run.motion.bodies;
        for (size_t j = 0; j < bodies.size(); ++j) {
            const QString label = first.label.isEmpty() ? bodies[j]->letter : bodies[j]->letter + ", " + first.label;
            if (j == 0)
                traces[i].label = label;
            else
                traces.push_back({.trace = traceFor(*bodies[j], previous),
                                  .label = label,
                                  .dash = first.dash,
                                  .pinned = first.pinned,
                                  .hue = first.pinned ? first.hue : bodies[j]->hue,
                                  .beside = first.trace});
        }
    }
}

} // namespace

SharedTrace traceOf(Run run) {
    std::vector<State> samples = sampleMotion(run.motion);
    return std::make_shared<const Trace>(Trace{std::move(run), std::move(samples)});
}

Expected<SolvedSlide> solveSlide(Effort effort, const Slide& slide, const Format& format, const SolvedSlide* previous) {
    // The values under a problem are saved too, and come back when the problem is removed.
    if (!slide.unknowns().isEmpty())
        if (const Expected<Run> stated = solve(slide.scenario); !stated)
            return stated.problem();
    SolvedSlide solved;
    Solving solving{.slide = slide, .format = format, .effort = effort, .previous = previous, .solved = solved};
    for (const Feature* feature : features())
        feature->pose(solving);
    Q_ASSERT(!solving.shown.empty());

    QList<Pin> shown;
    for (const Scenario& scenario : solving.shown)
        shown << Pin{scenario};
    const qsizetype own = shown.size();
    for (const Pin& pin : shown + slide.pins) {
        const Expected<SharedTrace> trace = traceFor(pin.scenario, previous);
        if (!trace)
            return trace.problem();
        const int place = static_cast<int>(solved.traces.size());
        solved.traces.push_back(
            {.trace = *trace,
             .label = pin.label,
             .dash = place,
             .pinned = place >= own,
             .main = place == 0,
             // The first colours are the other bodies'.
             .hue = place < own ? Hue::Ink : runHue(kMostBodies - 1 + place - static_cast<int>(own))});
    }
    nameTraces(solved.traces, letteredFor(slide.model(), format));
    addBodies(solved.traces, previous);
    solved.others = otherBodiesOf(solved.run().motion);
    for (const Feature* feature : features())
        feature->solve(solving);
    return solved;
}

} // namespace arcwise
