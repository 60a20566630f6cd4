#include "lesson/features/numerical_answer.h"

#include "analysis/inverse/search.h"
#include "base/tr.h"
#include "lesson/slide/contribution.h"
#include "model/working.h"

namespace arcwise {

namespace {

/// Round values near the answer, with what each gives.
struct Trials {
    std::vector<Expr> tried = {};
    std::vector<Expr> given = {};
};

/// v_0 and 2 give v_0,2.
QString numbered(const QString& symbol, size_t index) {
    return symbol + (symbol.contains(u'_') ? u',' : u'_') + QString::number(index);
}

std::optional<Trials> trialsOf(const Run& run, const Parameter& unknown, const Goal& goal, size_t count) {
    const bool through = goal.kind == Goal::Kind::Through;
    const Quantity measured =
        through ? Quantity{"", "y_P", Unit::Metre, "", Hue::Vertical} : *quantityOf(goal, run.model());
    const search::Fact fact = search::factsOf(run.scenario, {{}, {goal}}).at(0);
    const double answer = run.scenario.value(unknown.id);
    const double step = niceCeiling(answer == 0 ? 1 : std::abs(answer) / 25);
    Trials trials;
    for (size_t i = 0; i < count; ++i) {
        // Two lie on either side of the answer, and three about it.
        const double value = roundedToFigures(
            step * ((count == 2 ? std::floor(answer / step) : std::round(answer / step) - 1) + static_cast<double>(i)),
            12);
        const Expected<Run> trial = solve(run.scenario.with(unknown.id, value));
        if (!trial)
            return {};
        const std::optional<State> passing = through ? firstStateAt(*trial, goal.point.x) : std::nullopt;
        const auto sides = through ? std::nullopt : fact.sidesOn(*trial);
        if (!passing && !sides)
            return {};
        const double outcome = passing ? passing->position.y : sides->first;
        trials.tried.push_back(known(numbered(unknown.symbol, i + 1), unknown.unit, unknown.hue, value));
        trials.given.push_back(known(numbered(measured.symbol, i + 1), measured.unit, measured.hue, outcome));
    }
    return trials;
}

void improveOnce(Working& w, const Parameter& unknown, const Goal& goal) {
    const bool greatest = goal.isExtreme();
    const Quantity* measured = quantityOf(goal, w.run().model());
    const std::optional<Trials> trials = trialsOf(w.run(), unknown, goal, greatest ? 3 : 2);
    if (!trials)
        return;
    const auto& [p, f] = *trials;
    const Expr wanted = goal.kind == Goal::Kind::Through ? known("y_P", Unit::Metre, Hue::Vertical, goal.point.y)
                        : greatest                       ? Expr(0)
                        : goal.kind == Goal::Kind::State
                            ? known(measured->symbol + (measured->symbol.contains(u'_') ? ",P" : "_P"), measured->unit,
                                    measured->hue, goal.value)
                            : w.result(indexOf(w.run().model().results, goal.result));
    const Expr better = greatest ? p[1] + (p[1] - p[0]) * (f[0] - f[2]) / (2 * (f[0] - 2 * f[1] + f[2]))
                                 : p[0] + (p[1] - p[0]) * (wanted - f[0]) / (f[1] - f[0]);
    if (!std::isfinite(better.number()))
        return;
    for (size_t i = 0; i < p.size(); ++i) {
        w.numerical(p[i], {Tr::tr("Try a round value")});
        w.onlyInFull();
        w.numerical(f[i], {Tr::tr("Follow the motion with it")});
        w.onlyInFull();
    }
    w.let(numbered(unknown.symbol, p.size() + 1), unknown.unit, unknown.hue, better,
          {greatest ? Tr::tr("A better value is at the vertex of the parabola through the three trials")
                    : Tr::tr("A better value is where the straight line through the two trials gives what is wanted")});
    w.onlyInFull();
}

} // namespace

Derivation numericalAnswer(const Run& run, const Inverse& inverse) {
    const Model& model = run.model();
    Working w(run);
    w.step(
        Tr::tr("A numerical answer"),
        Tr::tr("Arcwise has no algebra for this case. The solver tries values until the motion fits what is given."));
    if (inverse.unknowns.size() > 1)
        w.remark({Tr::tr("It improves every unknown in each round. Here is a round for the first, with the rest at "
                         "their final values")});
    const auto stated = std::ranges::find_if(inverse.goals, std::not_fn(&Goal::isExtreme));
    const Goal& goal = stated == inverse.goals.end() ? inverse.goals.at(0) : *stated;
    if (goal.formula.isEmpty())
        improveOnce(w, *model.settable(inverse.unknowns.at(0)), goal);
    for (const QString& id : inverse.unknowns)
        w.numerical(symbol(*model.settable(id), run.scenario.value(id)),
                    {Tr::tr("Repeat until the figures stop changing")});
    return w.finish();
}

} // namespace arcwise
