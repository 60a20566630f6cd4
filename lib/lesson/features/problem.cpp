// A textbook problem: parameters that are unknown, and the facts from which to find them.
#include "analysis/goals.h"
#include "analysis/inverse/search.h"
#include "analysis/moments.h"
#include "lesson/features/probe.h"
#include "lesson/features/support.h"
#include "lesson/features/target.h"
#include "model/working.h"

#include <QJsonArray>

namespace arcwise {
namespace {

constexpr QLatin1String kPointHandle("prop:point");

/// Adds the givens and marks of the points to pass through. The target feature shows its own point.
void showPoints(const QList<Goal>& goals, const Slide& slide, Contribution& out) {
    int count = 0;
    for (int i = 0; i < goals.size(); ++i) {
        if (goals[i].kind != Goal::Kind::Through)
            continue;
        const QChar letter = pointLetter(count++);
        if (followsTarget(slide, i))
            continue;
        const Vec3 point = goals[i].point;
        for (Reading given : targetGivens(point)) {
            given.quantity.symbol.back() = letter;
            out.givens.push_back(given);
        }
        out.scene.add({.points = {point},
                       .hue = Hue::Other,
                       .caption = {letter},
                       .weight = Weight::Bold,
                       .given = true,
                       .framed = true});
        out.scene.handles.push_back(
            {kPointHandle + QString::number(i), Tr::tr("Point %1").arg(letter), point, Hue::Other});
    }
}

void showGoals(const QList<Goal>& goals, const Showing& showing, Contribution& out) {
    const Model& model = showing.slide.model();
    for (const Goal& goal : goals) {
        const Quantity* quantity = quantityOf(goal, model);
        if (quantity && goal.kind == Goal::Kind::Result && goal.formula.isEmpty())
            out.givens.push_back({*quantity, goal.value});
        else if (quantity)
            out.givens.push_back({{"", "", Unit::None, goalText(goal, model, showing.format)}, {}});
    }
}

Goal readGoal(const JsonCursor& json, const Model& model) {
    constexpr Interval any{-1e100, 1e100};
    json.keys({"kind", "result", "channel", "value", "formula", "at", "x", "y"});
    Goal goal{static_cast<Goal::Kind>(json["kind"].choice(goalNames()))};
    if (goal.kind == Goal::Kind::Through) {
        goal.point = {json["x"].number(), json["y"].number()};
        return goal;
    }
    if (goal.kind == Goal::Kind::State) {

        goal.result = json["channel"].name(idsOf(model.channels));
        const When when = whenFrom(json["at"], model);
        std::tie(goal.at, goal.atValue, goal.atFormula) = std::tie(when.channel, when.value, when.formula);
    } else {
        goal.result = json["result"].name(goalResultIds(model) + numericParameters(model));
    }
    if (goal.isExtreme())
        return goal;
    goal.formula = json["formula"].text();
    if (goal.formula.isEmpty())
        goal.value = json["value"].number(any);
    else if (const Expected<Expr> formula = formulaOf(goal, model); !formula)
        json["formula"].fail(formula.problem().message);
    return goal;
}

QJsonObject goalJson(const Goal& goal) {
    QJsonObject json{{"result", goal.result}};
    if (goal.kind == Goal::Kind::Through)
        json = {{"x", goal.point.x}, {"y", goal.point.y}};
    if (goal.kind == Goal::Kind::State)
        json = {{"channel", goal.result}, {"at", whenJson(whenOf(goal))}};
    if (!goal.formula.isEmpty())
        json["formula"] = goal.formula;
    else if (goal.kind == Goal::Kind::Result || goal.kind == Goal::Kind::State)
        json["value"] = goal.value;
    json["kind"] = goalNames()[static_cast<int>(goal.kind)];
    return json;
}

/// Round trial values near the answer, and the outcome of each.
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
        // Two trials bracket the answer. Three are centred on it.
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
                        : goal.kind == Goal::Kind::State || indexOf(w.run().model().results, goal.result) < 0
                            ? known(measured->symbol + (measured->symbol.contains(u'_') ? ",P" : "_P"), measured->unit,
                                    measured->hue, goal.value)
                            : w.result(indexOf(w.run().model().results, goal.result));
    const Expr better = greatest ? p[1] + (p[1] - p[0]) * (f[0] - f[2]) / (2 * (f[0] - 2 * f[1] + f[2]))
                                 : p[0] + (p[1] - p[0]) * (wanted - f[0]) / (f[1] - f[0]);
    if (!std::isfinite(better.number()))
        return;
    for (size_t i = 0; i < p.size(); ++i) {
        w.numerical(p[i], {Tr::tr("Trial value")});
        w.onlyInFull();
        w.numerical(f[i], {Tr::tr("Result with this trial value")});
        w.onlyInFull();
    }
    w.let(numbered(unknown.symbol, p.size() + 1), unknown.unit, unknown.hue, better,
          {greatest ? Tr::tr("Improved estimate: the vertex of the parabola through the three trials")
                    : Tr::tr("Improved estimate, by linear interpolation between the two trials")});
    w.onlyInFull();
}

/// The working for a problem with no algebraic solution. Its full form shows one round of trial and improvement.
/// `run` is the solution.
Derivation numericalAnswer(const Run& run, const Inverse& inverse) {
    const Model& model = run.model();
    Working w(run);
    w.step(Tr::tr("Numerical solution"), Tr::tr("This problem is solved numerically, by trial and improvement."));
    if (inverse.unknowns.size() > 1)
        w.remark({Tr::tr("All the unknowns are improved together. One step is shown for the first unknown, with the "
                         "others at their final values")});
    const auto stated = std::ranges::find_if(inverse.goals, std::not_fn(&Goal::isExtreme));
    const Goal& goal = stated == inverse.goals.end() ? inverse.goals.at(0) : *stated;
    if (goal.formula.isEmpty())
        improveOnce(w, *model.settable(inverse.unknowns.at(0)), goal);
    for (const QString& id : inverse.unknowns)
        w.numerical(symbol(*model.settable(id), run.scenario.value(id)),
                    {Tr::tr("Repeat until the value no longer changes")});
    return w.finish();
}

class ProblemFeature : public KeyedFeature<Inverse> {
public:
    QString name() const override { return Tr::tr("the problem"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Marked; }
    bool isResetWithValues() const override { return true; }
    QString key() const override { return "problem"; }

    bool changesFraming(const Slide& before, const Slide& after) const override {
        return isOn(after) && after.part<Inverse>() != before.part<Inverse>();
    }

    Inverse fromJson(const JsonCursor& json, const Slide& slide) const override {
        json.keys({"find", "given"});
        Inverse inverse{json["find"].names(numericParameters(slide.model()))};
        for (const JsonCursor& each : json["given"].items(kMostUnknowns))
            inverse.goals << readGoal(each, slide.model());
        return inverse;
    }

    QJsonObject toJson(const Inverse& inverse) const override {
        QJsonArray goals;
        for (const Goal& goal : inverse.goals)
            goals << goalJson(goal);
        return {{"find", QJsonArray::fromStringList(inverse.unknowns)}, {"given", goals}};
    }

    bool drag(Slide& slide, const QString& handle, Vec3 point) const override {
        if (!handle.startsWith(kPointHandle) || !isOn(slide))
            return false;
        QList<Goal>& goals = slide.part<Inverse>()->goals;
        if (const int place = handle.back().digitValue(); place < goals.size())
            goals[place].point = {roundedDragCoordinate(point.x, point), roundedDragCoordinate(point.y, point)};
        return true;
    }

    QStringList unknowns(const Slide& slide) const override {
        return isOn(slide) ? slide.part<Inverse>()->unknowns : QStringList{};
    }

    void pose(Solving& solving) const override {
        const Slide& slide = solving.slide;
        if (slide.unknowns().isEmpty() || !slide.part<Inverse>())
            return;
        Inverse inverse = *slide.part<Inverse>();
        for (int i = 0; i < inverse.goals.size(); ++i)
            if (followsTarget(slide, i))
                inverse.goals[i].point = slide.part<Target>()->point;
        answerProblem(solving, withWall(inverse, slide.part<Wall>()));
    }

    /// Also shows the problem that is posed by aiming at a target.
    void show(const Showing& showing, Contribution& out) const override {
        const SolvedProblem& problem = showing.solved.problem;
        const Model& model = showing.slide.model();
        if (const auto& inverse = showing.slide.part<Inverse>()) {
            showGoals(inverse->goals, showing, out);
            showPoints(inverse->goals, showing.slide, out);
        }
        if (!problem.message.isEmpty())
            out.findings.push_back({Finding::Topic::Problem, problem.message});
        if (!problem.inverse || problem.solutions.empty())
            return;
        for (const Scenario& solution : problem.solutions) {
            QStringList values;
            for (const QString& id : problem.inverse->unknowns)
                values << showing.stated(*model.settable(id), solution.value(id));
            out.findings.push_back({Finding::Topic::Problem, Tr::tr("Solution: %1").arg(values.join(", "))});
        }
        if (model.abilities.solveByAlgebra)
            out.derivation = model.abilities.solveByAlgebra(showing.run, *problem.inverse);
        if (out.derivation.empty())
            out.derivation = numericalAnswer(showing.run, *problem.inverse);
        else
            out.steps = Contribution::Steps::InsteadOfTheModels;
    }
};

const bool problemAdded = addFeature<ProblemFeature>(30);

} // namespace

} // namespace arcwise
