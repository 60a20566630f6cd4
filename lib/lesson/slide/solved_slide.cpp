#include "lesson/slide/solved_slide.h"

#include "analysis/sampling.h"
#include "lesson/slide/comparison.h"
#include "lesson/slide/feature.h"
#include "lesson/slide/run_names.h"
#include "model/bodies.h"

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

/// Moving one body's slider leaves the other bodies' paths unchanged, so they are reused.
SharedTrace traceFor(const Companion& body, const SolvedSlide* previous) {
    if (previous)
        for (const NamedTrace& known : previous->traces)
            if (const Run& run = known.trace->run;
                known.beside && run.scenario == body.run.scenario && run.motion.start == body.delay)
                return known.trace;
    return traceOf(onSharedClock(body));
}

/// Adds each run's additional bodies, with the run's dash pattern.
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
                                  .beside = first.trace,
                                  .id = first.id,
                                  .marker = first.marker});
        }
    }
}

void distinguishRuns(std::vector<NamedTrace>& traces) {
    double longest = 0;
    for (const NamedTrace& each : traces)
        longest = std::max(longest, each.trace->samples.back().t);
    for (NamedTrace& each : traces) {
        each.keepsHue = each.keepsHue || traces.size() > 1;
        each.markerStep = niceCeiling(longest / 16);
    }
}

} // namespace

std::vector<State> NamedTrace::markedStates() const {
    std::vector<State> states;
    const Interval drawn{trace->samples.front().t, trace->samples.back().t * (1 + 1e-12)};
    for (int i = 0; marker != MarkerShape::None && i <= 16; ++i)
        if (drawn.contains(i * markerStep))
            states.push_back(trace->run.motion.at(i * markerStep));
    return states;
}

SharedTrace traceOf(Run run) {
    std::vector<State> samples = sampleMotion(run.motion);
    return std::make_shared<const Trace>(Trace{std::move(run), std::move(samples)});
}

Expected<SolvedSlide> solveSlide(Effort effort, const Slide& slide, const Format& format, const SolvedSlide* previous) {
    // The stated values must be valid too: they are saved, and return when the problem is removed.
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
    shown[0].label = slide.ownRun.label;
    shown[0].style = slide.ownRun.style;
    const qsizetype ownRuns = shown.size();
    const QList<Hue> hues = QList<Hue>(ownRuns, slide.ownRun.style.hue.value_or(Hue::Ink)) + pinHues(slide);
    for (const Pin& pin : shown + slide.pins) {
        const Expected<SharedTrace> trace = traceFor(pin.scenario, previous);
        if (!trace)
            return trace.problem();
        const int place = static_cast<int>(solved.traces.size());
        solved.traces.push_back(
            {.trace = *trace,
             .label = pin.label,
             .dash = pin.style.dash.value_or(place),
             .pinned = place >= ownRuns,
             .main = place == 0,
             .hue = hues[place],
             .id = place == 0 || place >= ownRuns ? runId(std::max<qsizetype>(0, place - ownRuns + 1)) : QString(),
             .keepsHue = pin.style.hue.has_value(),
             .marker = pin.style.marker});
    }
    nameTraces(solved.traces, slide, formatForModel(slide.model(), format));
    addBodies(solved.traces, previous);
    distinguishRuns(solved.traces);
    solved.others = otherBodiesOf(solved.run().motion);
    for (const Feature* feature : features())
        if (feature->suits(slide.model()))
            feature->solve(solving);
    return solved;
}

} // namespace arcwise
