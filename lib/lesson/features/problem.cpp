// A textbook problem: parameters that are unknown, and the facts from which to find them.
#include "analysis/inverse_solver.h"
#include "lesson/features/built_in.h"
#include "lesson/features/numerical_answer.h"
#include "lesson/lesson_file.h"

#include <QJsonArray>

namespace arcwise {

namespace {

constexpr size_t kMostSolutions = 6;

std::vector<Reading> goalGivens(const Slide& slide) {
    const Model& model = slide.model();
    std::vector<Reading> givens;
    std::optional<Vec3> point;
    for (const Goal& goal : slide.inverse.value_or(Inverse{}).goals) {
        const int index = indexOf(model.results, goal.result);
        if (goal.kind == Goal::Kind::Through)
            point = point.value_or(goal.point);
        else if (index >= 0 && goal.kind == Goal::Kind::Result)
            givens.push_back({model.results[index], goal.value});
        else if (index >= 0)
            givens.push_back({{"", "", Unit::None, Tr::tr("%1 is greatest").arg(model.results[index].label)}, {}});
    }
    if (point && !slide.target)
        std::ranges::copy(targetGivens(*point), std::back_inserter(givens));
    return givens;
}

class ProblemFeature : public FieldFeature<&Slide::inverse> {
public:
    QString name() const override { return Tr::tr("the problem"); }
    bool goesWithTheValues() const override { return true; }
    QStringList keys() const override { return {"problem"}; }

    void read(const JsonCursor& slideJson, Slide& slide) const override {
        const JsonCursor json = slideJson["problem"];
        if (!json)
            return;
        const Model& model = slide.model();
        json.keys({"find", "given"});
        Inverse inverse{json["find"].names(numericParameters(model))};
        for (const JsonCursor& each : json["given"].items(2)) {
            each.keys({"kind", "result", "value", "x", "y"});
            Goal goal{static_cast<Goal::Kind>(each["kind"].choice(goalNames()))};
            if (goal.kind == Goal::Kind::Through)
                goal.point = {each["x"].number(), each["y"].number()};
            else
                goal.result = each["result"].name(idsOf(model.results));
            if (goal.kind == Goal::Kind::Result)
                goal.value = each["value"].number({-1e100, 1e100});
            inverse.goals << goal;
        }
        slide.inverse = inverse;
    }

    void write(const Slide& slide, QJsonObject& slideJson) const override {
        const Inverse& inverse = *slide.inverse;
        QJsonArray goals;
        for (const Goal& goal : inverse.goals) {
            QJsonObject json{{"result", goal.result}};
            if (goal.kind == Goal::Kind::Through)
                json = {{"x", goal.point.x}, {"y", goal.point.y}};
            if (goal.kind == Goal::Kind::Result)
                json["value"] = goal.value;
            json["kind"] = goalNames()[static_cast<int>(goal.kind)];
            goals << json;
        }
        slideJson["problem"] = QJsonObject{{"find", QJsonArray::fromStringList(inverse.unknowns)}, {"given", goals}};
    }

    void pose(Solving& solving) const override {
        const Slide& slide = solving.slide;
        if (!slide.inverse)
            return;
        Inverse inverse = *slide.inverse;
        for (Goal& goal : inverse.goals)
            if (slide.target && goal.kind == Goal::Kind::Through)
                goal.point = slide.target->point;
        answerProblem(solving, inverse);
    }

    /// Also the problem that an aim at a target poses.
    void show(const Showing& showing, Contribution& out) const override {
        const SolvedSlide& solved = showing.solved;
        const Model& model = showing.slide.model();
        out.givens = goalGivens(showing.slide);
        if (!solved.inverseMessage.isEmpty())
            out.findings.push_back({Finding::Topic::Problem, solved.inverseMessage});
        if (!solved.inverse || solved.solutions.empty())
            return;
        for (const Scenario& solution : solved.solutions) {
            QStringList values;
            for (const QString& id : solved.inverse->unknowns)
                values << showing.stated(model.parameters[indexOf(model.parameters, id)], solution.value(id));
            out.findings.push_back({Finding::Topic::Problem, Tr::tr("Solution: %1").arg(values.join(", "))});
        }
        out.derivation = model.work ? model.work(showing.run, *solved.inverse) : Derivation{};
        if (out.derivation.empty())
            out.derivation = numericalAnswer(showing.run, *solved.inverse);
        else
            out.steps = Contribution::Steps::InsteadOfTheModels;
    }
};

} // namespace

void answerProblem(Solving& solving, const Inverse& inverse) {
    SolvedSlide& solved = solving.solved;
    solved.inverse = inverse;
    if (solving.effort == Effort::Quick) {
        solved.missing = SolvedSlide::Missing::Run;
        return;
    }
    const Expected<InverseAnswer> answer = solveInverse(solving.slide.scenario, inverse, solving.format);
    solved.inverseMessage = answer ? answer->miss : answer.problem().message;
    if (!answer)
        return;
    for (const Run& run : answer->solutions)
        if (solved.solutions.size() < kMostSolutions)
            solved.solutions.push_back(run.scenario);
    if (answer->nearest)
        solving.shown = {answer->nearest->scenario};
    else if (!solved.solutions.empty())
        solving.shown = solved.solutions;
}

const Feature& problemFeature() {
    static const ProblemFeature feature;
    return feature;
}

} // namespace arcwise
