#include "lesson/solved_slide.h"

#include "analysis/inverse_solver.h"
#include "analysis/sampling.h"

namespace arcwise {
namespace {

Expected<SharedTrace> traceOf(const Scenario& scenario, const SolvedSlide* previous) {
    if (previous)
        for (const NamedTrace& known : previous->traces)
            if (known.trace->run.scenario == scenario)
                return known.trace;
    Expected<Run> run = solve(scenario);
    if (!run)
        return run.problem();
    std::vector<State> samples = sampleMotion(run->motion);
    return std::make_shared<const Trace>(Trace{std::move(*run), std::move(samples)});
}

/// Names each run by the first two values in which the runs differ.
void nameTraces(std::vector<NamedTrace>& traces, const Format& format) {
    if (traces.size() < 2)
        return;
    const Scenario& main = traces[0].trace->run.scenario;
    const bool mixed = std::ranges::any_of(
        traces, [&](const NamedTrace& each) { return each.trace->run.scenario.model != main.model; });
    std::vector<const Parameter*> telling;
    for (const Parameter& parameter : main.model->parameters) {
        const auto differs = [&](const NamedTrace& each) {
            const Scenario& other = each.trace->run.scenario;
            return other.model == main.model && other.value(parameter.id) != main.value(parameter.id);
        };
        if (telling.size() < 2 && std::ranges::any_of(traces, differs))
            telling.push_back(&parameter);
    }
    if (telling.empty() && !mixed)
        telling.push_back(&main.model->parameters.front());
    for (NamedTrace& each : traces) {
        const Scenario& scenario = each.trace->run.scenario;
        QStringList parts = mixed ? QStringList{scenario.model->name} : QStringList{};
        for (const Parameter* parameter : telling) {
            if (!scenario.has(parameter->id))
                continue;
            const double value = scenario.value(parameter->id);
            parts << (parameter->choices.empty()
                          ? plainSymbol(parameter->symbol) + " = " +
                                format.withUnit(format.trimmed(format.shown(value, parameter->unit), format.digits),
                                                parameter->unit)
                          : parameter->text(value, format));
        }
        if (each.label.isEmpty())
            each.label = parts.join(", ");
    }
}

std::optional<Inverse> problemOf(const Slide& slide) {
    std::optional<Inverse> inverse = slide.inverse;
    if (!slide.target)
        return inverse;
    if (!inverse && slide.target->aim >= Target::Aim::LowArc)
        inverse = Inverse{{"angle"}, {{Goal::Kind::Through}}};
    if (inverse)
        for (Goal& goal : inverse->goals)
            if (goal.kind == Goal::Kind::Through)
                goal.point = slide.target->point;
    return inverse;
}

/// The scenarios to show for the slide's own run: more than one where a problem has several answers.
std::vector<Scenario> answerProblem(const Slide& slide, const Format& format, SolvedSlide& solved) {
    const Scenario& scenario = slide.scenario;
    const Target::Aim aim = slide.target && !slide.inverse ? slide.target->aim : Target::Aim::Free;
    if (slide.target && aim == Target::Aim::Straight) {
        const Vec3 way = slide.target->point - Vec3{scenario.value("x0"), scenario.value("height")};
        return {scenario.with("angle", atan2Degrees(way.y, way.x))};
    }
    solved.inverse = problemOf(slide);
    if (!solved.inverse)
        return {scenario};
    const Expected<InverseAnswer> answer = solveInverse(scenario, *solved.inverse, format);
    solved.inverseMessage = answer ? answer->miss : answer.problem().message;
    if (!answer)
        return {scenario};
    if (const std::optional<Run>& nearest = answer->nearest)
        return {nearest->scenario};
    for (const Run& run : answer->solutions)
        if (solved.solutions.size() < 6)
            solved.solutions.push_back(run.scenario);
    if (solved.solutions.empty())
        return {scenario};
    if (aim == Target::Aim::Free)
        return solved.solutions;
    const auto [low, high] =
        std::ranges::minmax(solved.solutions, {}, [](const Scenario& each) { return sinDegrees(each.value("angle")); });
    return {aim == Target::Aim::LowArc ? low : high};
}

/// An answer with no algebra behind it is shown on a sweep.
std::optional<Sweep> sweepOf(const Slide& slide, const SolvedSlide& solved) {
    if (slide.sweep || !slide.inverse || !solved.inverse || slide.inverse->unknowns.isEmpty() ||
        slide.inverse->goals.isEmpty())
        return slide.sweep;
    const Model& model = slide.model();
    const Goal& goal = solved.inverse->goals[0];
    const Sweep sweep{slide.inverse->unknowns[0], goal.result, false,
                      goal.kind == Goal::Kind::Through ? std::optional(goal.point) : std::nullopt};
    if ((!sweep.point && indexOf(model.results, sweep.result) < 0) || !slide.scenario.has(sweep.parameter))
        return {};
    if (model.work && !solved.solutions.empty() && !model.work(solved.run(), *solved.inverse).empty())
        return {};
    return sweep;
}

} // namespace

Expected<SolvedSlide> solveSlide(const Slide& slide, const Format& format, const SolvedSlide* previous) {
    // The values under a problem are saved too, and come back when the problem is removed.
    if (!slide.unknowns().isEmpty())
        if (const Expected<Run> stated = solve(slide.scenario); !stated)
            return stated.problem();
    SolvedSlide solved;
    QList<Pin> shown;
    for (const Scenario& scenario : answerProblem(slide, format, solved))
        shown << Pin{scenario};
    const qsizetype own = shown.size();
    for (const Pin& pin : shown + slide.pins) {
        const Expected<SharedTrace> trace = traceOf(pin.scenario, previous);
        if (!trace)
            return trace.problem();
        const int place = static_cast<int>(solved.traces.size());
        solved.traces.push_back({*trace, pin.label, place, place >= own});
    }
    nameTraces(solved.traces, format);
    const Scenario& scenario = solved.run().scenario;
    for (const Shortcut& shortcut : slide.model().shortcuts) {
        if (!slide.layers.contains(shortcut.id))
            continue;
        Values options;
        for (const Parameter& option : shortcut.options)
            options << slide.option(option);
        solved.ghosts.push_back(
            {shortcut.follow(solved.run(), options), shortcut.label, static_cast<int>(solved.ghosts.size())});
    }
    solved.sweep = sweepOf(slide, solved);
    if (solved.sweep) {
        Interval values;
        values.include(scenario.value(solved.sweep->parameter));
        for (const Scenario& solution : solved.solutions)
            values.include(solution.value(solved.sweep->parameter));
        solved.sweepCurve = runSweep(scenario, *solved.sweep, values);
    }
    if (slide.target && slide.target->drops) {
        const Vec3 point = slide.target->point;
        const Scenario still = scenario.with("speed", 0)
                                   .with("launcher_vx", 0)
                                   .with("launcher_vy", 0)
                                   .with("landing_height", groundHeight(scenario, point.x));
        if (Expected<Run> fall = solve(still.with("x0", point.x).with("height", point.y)))
            solved.fallingTarget = std::move(*fall);
    }
    return solved;
}

Expected<SolvedSlide> solveSlideAndFit(const Slide& slide, const Format& format) {
    Expected<SolvedSlide> solved = solveSlide(slide, format);
    if (solved && slide.measurements && slide.fit)
        solved->fit = fitMeasurements(*slide.measurements, slide.fitRequest());
    return solved;
}

} // namespace arcwise
