#include "solution/graphs.h"

#include "analysis/goals.h"
#include "analysis/moments.h"

namespace arcwise::solution {
namespace {

Graph alongMotion(const Run& run, int x, int y, const State& answer) {
    const auto pointAt = [&](const State& state) { return Vec3{run.channel(x, state), run.channel(y, state)}; };
    Graph graph{run.model().channels[x], run.model().channels[y], {}, pointAt(answer)};
    const double end = std::max(answer.t, std::min(run.motion.duration, 3 * run.motion.cycle));
    constexpr int steps = 80;
    for (int i = 0; i <= steps; ++i)
        graph.points.push_back(pointAt(run.motion.at(end * i / steps)));
    return graph;
}

} // namespace

Graph graphOf(const AskTerm& term, const Run& run) {
    const Model& model = run.model();
    const int time = indexOf(model.channels, Role::Time);
    if (term.at) {
        const State state = firstStateAfterLaunch(*statesWhere(run, term.when()));
        const int at = indexOf(model.channels, term.at->id);
        const int asked = indexOf(model.channels, term.quantity.id);
        return asked == time || asked == at ? alongMotion(run, time, at, state) : alongMotion(run, at, asked, state);
    }
    const double value = run.result(term.quantity.id).value_or(0);
    for (const Event& event : run.motion.events) {
        const State state =
            (event.t <= run.motion.derivedPart().duration ? run.motion.derivedPart() : run.motion).at(event.t);
        for (int channel = 0; channel < std::ssize(model.channels); ++channel) {
            const Channel& each = model.channels[channel];
            if (each.unit != term.quantity.unit || !holds(run.channel(channel, state), value))
                continue;
            const int height = indexOf(model.channels, Role::Y);
            return channel == time || each.role == Role::X ? alongMotion(run, channel, height, state)
                                                           : alongMotion(run, time, channel, state);
        }
    }
    const QStringList varied = among(primaryIds(model.parameters), numericParameters(model)) + numericParameters(model);
    return graphOf({.result = term.quantity.id}, *model.settable(varied.at(0)), run);
}

Graph graphOf(const Goal& goal, const Parameter& unknown, const Run& run) {
    const Model& model = run.model();
    const AskTerm measured =
        goal.kind == Goal::Kind::Through ? heightAt(goal.point.x, model)
        : goal.wall                      ? heightAt(goal.wall->x, model)
        : goal.kind == Goal::Kind::State
            ? AskTerm{*quantityOf(goal, model), 0, model.channels[indexOf(model.channels, goal.at)], goal.atValue,
                      goal.atFormula}
            : AskTerm{*quantityOf(goal, model)};
    const double answer = run.scenario.value(unknown.id);
    const double reach = unknown.unit == Unit::Degree ? 15 : answer == 0 ? 1 : 0.3 * std::abs(answer);
    Graph graph{unknown, measured.quantity, {}, {answer, valueOn(run, measured).value_or(0)}};
    constexpr int side = 6;
    for (int i = -side; i <= side; ++i) {
        const double tried = answer + reach * i / side;
        const Expected<Run> trial = solve(run.scenario.with(unknown.id, tried));
        graph.points.push_back({tried, (trial ? valueOn(*trial, measured) : std::nullopt).value_or(std::nan(""))});
    }
    return graph;
}

} // namespace arcwise::solution
