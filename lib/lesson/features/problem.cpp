// A textbook problem: parameters that are unknown, and the facts from which to find them.
#include "analysis/goals.h"
#include "analysis/inverse/inverse_solver.h"
#include "lesson/features/numerical_answer.h"
#include "lesson/features/support.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"

#include <QJsonArray>

namespace arcwise {

namespace {

constexpr size_t kMostSolutions = 6;

constexpr QLatin1String kPointHandle("prop:point");

/// The givens of the points, and their marks. The target speaks for itself.
void showPoints(const Slide& slide, Contribution& out) {
    const QList<Goal> goals = slide.part<Inverse>().value_or(Inverse{}).goals;
    int count = 0;
    for (int i = 0; i < goals.size(); ++i) {
        if (goals[i].kind != Goal::Kind::Through)
            continue;
        const QChar letter = QStringView(u"PQS")[count++ % kMostUnknowns];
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

void showGoals(const Showing& showing, Contribution& out) {
    const Model& model = showing.slide.model();
    const QList<Goal> goals = showing.slide.part<Inverse>().value_or(Inverse{}).goals;
    for (const Goal& goal : goals) {
        const Quantity* quantity = quantityOf(goal, model);
        if (quantity && goal.kind == Goal::Kind::Result && goal.formula.isEmpty())
            out.givens.push_back({*quantity, goal.value});
        else if (quantity)
            out.givens.push_back({{"", "", Unit::None, goalText(goal, model, showing.format)}, {}});
    }
    showPoints(showing.slide, out);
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
        json["at"].keys({"channel", "value"});
        goal.result = json["channel"].name(idsOf(model.channels));
        goal.at = json["at"]["channel"].name(idsOf(model.channels));
        goal.atValue = json["at"]["value"].number(any);
    } else {
        goal.result =
            json["result"].name(idsOf(model.results) + (goal.isExtreme() ? numericParameters(model) : QStringList{}));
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
        json = {{"channel", goal.result}, {"at", QJsonObject{{"channel", goal.at}, {"value", goal.atValue}}}};
    if (!goal.formula.isEmpty())
        json["formula"] = goal.formula;
    else if (goal.kind == Goal::Kind::Result || goal.kind == Goal::Kind::State)
        json["value"] = goal.value;
    json["kind"] = goalNames()[static_cast<int>(goal.kind)];
    return json;
}

/// Kept so that a change to something else on the slide does not start the search again.
struct AnsweredProblem {
    Scenario stated;
    Inverse inverse;
    QString message = {};
    std::vector<Scenario> solutions = {};
    std::optional<Scenario> nearest = {};
};

AnsweredProblem answerTo(const Scenario& scenario, const Inverse& inverse, const Format& format) {
    const Expected<InverseAnswer> answer = solveInverse(scenario, inverse, format);
    AnsweredProblem answered{scenario, inverse, answer ? answer->miss : answer.problem().message};
    if (!answer)
        return answered;
    for (const Run& run : answer->solutions)
        if (answered.solutions.size() < kMostSolutions)
            answered.solutions.push_back(run.scenario);
    if (answer->nearest)
        answered.nearest = answer->nearest->scenario;
    return answered;
}

class ProblemFeature : public PartFeature<Inverse> {
public:
    QString name() const override { return Tr::tr("the problem"); }
    InHomework inHomework(const Slide& /*slide*/) const override { return InHomework::Marked; }
    bool goesWithTheValues() const override { return true; }
    QStringList keys() const override { return {"problem"}; }

    void read(const JsonCursor& slideJson, Slide& slide) const override {
        const JsonCursor json = slideJson["problem"];
        if (!json)
            return;
        const Model& model = slide.model();
        json.keys({"find", "given"});
        Inverse inverse{json["find"].names(numericParameters(model))};
        for (const JsonCursor& each : json["given"].items(kMostUnknowns))
            inverse.goals << readGoal(each, model);
        slide.part<Inverse>() = inverse;
    }

    void write(const Slide& slide, QJsonObject& slideJson) const override {
        const Inverse& inverse = *slide.part<Inverse>();
        QJsonArray goals;
        for (const Goal& goal : inverse.goals)
            goals << goalJson(goal);
        slideJson["problem"] = QJsonObject{{"find", QJsonArray::fromStringList(inverse.unknowns)}, {"given", goals}};
    }

    bool drag(Slide& slide, const QString& handle, Vec3 point) const override {
        if (!handle.startsWith(kPointHandle) || !slide.part<Inverse>())
            return false;
        if (const int place = handle.back().digitValue(); place < slide.part<Inverse>()->goals.size())
            slide.part<Inverse>()->goals[place].point = {placeByHand(point.x, point), placeByHand(point.y, point)};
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
        answerProblem(solving, inverse);
    }

    /// Also the problem that an aim at a target poses.
    void show(const Showing& showing, Contribution& out) const override {
        const SolvedSlide& solved = showing.solved;
        const Model& model = showing.slide.model();
        showGoals(showing, out);
        if (!solved.problem.message.isEmpty())
            out.findings.push_back({Finding::Topic::Problem, solved.problem.message});
        if (!solved.problem.inverse || solved.problem.solutions.empty())
            return;
        for (const Scenario& solution : solved.problem.solutions) {
            QStringList values;
            for (const QString& id : solved.problem.inverse->unknowns)
                values << showing.stated(*model.settable(id), solution.value(id));
            out.findings.push_back({Finding::Topic::Problem, Tr::tr("Solution: %1").arg(values.join(", "))});
        }
        out.derivation = model.abilities.solveByAlgebra
                             ? model.abilities.solveByAlgebra(showing.run, *solved.problem.inverse)
                             : Derivation{};
        if (out.derivation.empty())
            out.derivation = numericalAnswer(showing.run, *solved.problem.inverse);
        else
            out.steps = Contribution::Steps::InsteadOfTheModels;
    }
};

const bool problemAdded = addFeature<ProblemFeature>(30);

} // namespace

void answerProblem(Solving& solving, const Inverse& inverse) {
    SolvedSlide& solved = solving.solved;
    solved.problem.inverse = inverse;
    const Scenario& stated = solving.slide.scenario;
    const AnsweredProblem* earlier = earlierPart<AnsweredProblem>(solving.previous);
    const bool known = earlier && earlier->stated == stated && earlier->inverse == inverse;
    if (!known && solving.effort == Effort::Quick) {
        solved.missing = SolvedSlide::Missing::Run;
        return;
    }
    const AnsweredProblem answered = known ? *earlier : answerTo(stated, inverse, solving.format);
    solved.part<std::optional<AnsweredProblem>>() = answered;
    solved.problem.message = answered.message;
    solved.problem.solutions = answered.solutions;
    if (answered.nearest)
        solving.shown = {*answered.nearest};
    else if (!solved.problem.solutions.empty())
        solving.shown = solved.problem.solutions;
}

} // namespace arcwise
