#include "lesson/solved_slide.h"

#include "analysis/sampling.h"
#include "lesson/feature.h"
#include "models/bodies.h"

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

bool isOfOneKind(const Model& a, const Model& b) {
    return &modelOfOne(a) == &modelOfOne(b);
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

/// Typed models share one name, so each goes by its first equation that another lacks.
QString nameAmong(const Model& model, const std::vector<NamedTrace>& traces) {
    const Recipe recipe = model.recipe.value_or(Recipe{});
    for (const QString& line : recipe.equations)
        for (const NamedTrace& each : traces)
            if (const std::optional<Recipe>& other = each.trace->run.model().recipe;
                other && !other->equations.contains(line) && !line.trimmed().isEmpty())
                return line.simplified().left(60);
    return model.name;
}

/// For each kind of model, the first two values in which its runs differ.
QStringList tellingValues(const std::vector<NamedTrace>& traces) {
    QStringList ids;
    for (auto first = traces.begin(); first != traces.end(); ++first) {
        const Scenario& scenario = first->trace->run.scenario;
        const auto isAlike = [&](const NamedTrace& each) {
            return isOfOneKind(each.trace->run.model(), *scenario.model);
        };
        if (std::any_of(traces.begin(), first, isAlike))
            continue;
        QStringList differing;
        for (const QString& id : idsOf(scenario.model->parameters))
            if (std::ranges::any_of(traces, [&](const NamedTrace& each) {
                    const Scenario& other = each.trace->run.scenario;
                    return isAlike(each) && other.has(id) && other.value(id) != scenario.value(id);
                }))
                differing << id;
        ids << differing.mid(0, 2);
    }
    ids.removeDuplicates();
    return ids;
}

void nameTraces(std::vector<NamedTrace>& traces, const Format& format) {
    if (traces.size() < 2)
        return;
    const Scenario& main = traces[0].trace->run.scenario;
    const bool mixed = std::ranges::any_of(
        traces, [&](const NamedTrace& each) { return !isOfOneKind(each.trace->run.model(), *main.model); });
    QStringList telling = tellingValues(traces);
    if (telling.isEmpty() && !mixed)
        telling = idsOf(main.model->parameters).mid(0, 1);
    for (NamedTrace& each : traces) {
        const Scenario& scenario = each.trace->run.scenario;
        QStringList parts = mixed ? QStringList{nameAmong(*scenario.model, traces)} : QStringList{};
        for (const QString& id : telling) {
            if (!scenario.has(id))
                continue;
            const Parameter* parameter = scenario.model->settable(id);
            const double value = scenario.value(id);
            parts << (parameter->choices.empty()
                          ? plainSymbol(format.letter(parameter->symbol)) + " = " +
                                format.withUnit(format.trimmed(format.shown(value, parameter->unit), format.digits),
                                                parameter->unit)
                          : parameter->text(value, format));
        }
        if (each.label.isEmpty())
            each.label = parts.join(", ");
    }
}

} // namespace

SharedTrace traceOf(Run run) {
    std::vector<State> samples = sampleMotion(run.motion);
    return std::make_shared<const Trace>(Trace{std::move(run), std::move(samples)});
}

Expected<SolvedSlide> solveSlideWith(Effort effort, const Slide& slide, const Format& format,
                                     const SolvedSlide* previous) {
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

Expected<SolvedSlide> solveSlide(const Slide& slide, const Format& format, const SolvedSlide* previous) {
    return solveSlideWith(Effort::AllButTheFit, slide, format, previous);
}

Expected<SolvedSlide> solveSlideAndFit(const Slide& slide, const Format& format) {
    return solveSlideWith(Effort::All, slide, format);
}

} // namespace arcwise
