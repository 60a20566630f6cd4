// How far a run is from a goal.
#include "analysis/clearance.h"
#include "analysis/inverse/search.h"
#include "analysis/moments.h"
#include "analysis/symbols.h"
#include "kinematics/motion_search.h"
#include <span>

namespace arcwise::search {
namespace {

/// The distance is signed by the side on which the point is passed, so that a hit is a sign change.
double passingDistance(const Motion& motion, Vec3 point) {
    const State nearest = closestApproach(motion, point);
    const Vec3 gap = point - nearest.position;
    // A shot that ends while heading straight at the point falls short on the side that it is pulled to.
    const double side = cross(gap, nearest.velocity).z;
    return std::copysign(length(gap), side != 0 ? side : cross(gap, nearest.acceleration).z);
}

double gapBetween(const Fact& fact, std::pair<double, double> sides) {
    const auto [has, wanted] = sides;
    if (fact.unit == Unit::Degree)
        return radians(std::remainder(has - wanted, 360));
    // Two results that both shrink to nothing have not become equal.
    return (has - wanted) / (fact.formula ? std::hypot(has, wanted) + 1e-300 : fact.scale);
}

} // namespace

std::optional<std::pair<double, double>> Fact::sidesOn(const Run& run) const {
    const auto beside = [&](std::optional<double> has, const State& state) -> std::optional<std::pair<double, double>> {
        const std::optional<double> wanted = formula ? valueIn(*formula, run, state) : goal.value;
        if (!has || !wanted || std::isnan(*has))
            return {};
        return std::pair(*has, formula && unit == Unit::Degree ? degrees(*wanted) : *wanted);
    };
    if (goal.kind == Goal::Kind::Through)
        return std::pair(passingDistance(run.motion, goal.point), 0.0);
    // Signed like `passingDistance`, so that a collision is a sign change.
    if (const std::optional<Meeting>& meeting = run.motion.meeting;
        meeting && goal == Goal{Goal::Kind::Result, run.model().idOf(Role::ClosestDistance), 0})
        return std::pair(meeting->side * meeting->distance, 0.0);
    if (goal.wall)
        return beside(clearanceOf(run, *goal.wall), {});
    if (goal.kind != Goal::Kind::State)
        return beside(indexOf(run.model().results, goal.result) >= 0 ? run.result(goal.result)
                                                                     : run.scenario.value(goal.result),
                      {});
    const Expected<std::vector<State>> states = statesWhere(run, whenOf(goal));
    if (!states)
        return {};
    const int channel = indexOf(run.model().channels, goal.result);
    std::optional<std::pair<double, double>> chosen;
    // A relation such as y = −x holds at the launch whatever the unknowns are.
    for (const State& state :
         std::span(*states).subspan(!goal.atFormula.isEmpty() && !states->empty() && states->front().t == 0 ? 1 : 0))
        if (const auto sides = beside(run.channel(channel, state), state);
            sides &&
            (!chosen || moment == Moment::Last ||
             (moment == Moment::Nearest && std::abs(gapBetween(*this, *sides)) < std::abs(gapBetween(*this, *chosen)))))
            chosen = sides;
    return chosen;
}

std::optional<double> Fact::missOn(const Run& run) const {
    if (run.motion.derivedPart().ending == Ending::Landed && run.motion.duration == 0 && !mayBeInstant)
        return {};
    const std::optional<std::pair<double, double>> sides = sidesOn(run);
    if (!sides)
        return {};
    if (goal.isExtreme())
        return goal.kind == Goal::Kind::Maximum ? sides->first : -sides->first;
    const double gap = gapBetween(*this, *sides);
    return std::abs(gap) < 1e100 ? std::optional(gap) : std::nullopt;
}

std::optional<double> Fact::missOn(const Scenario& scenario) const {
    const Expected<Run> run = solve(scenario);
    return run ? missOn(*run) : std::nullopt;
}

Facts factsOf(const Scenario& scenario, const Inverse& inverse) {
    const Model& model = *scenario.model;
    const bool mayBeInstant = std::ranges::any_of(inverse.goals, [&](const Goal& goal) {
        return goal.kind == Goal::Kind::Result && goal.value == 0 && goal.formula.isEmpty() &&
               QStringList{model.idOf(Role::FlightTime), model.idOf(Role::Range), model.idOf(Role::SlopeRange)}
                   .contains(goal.result);
    });
    Facts facts;
    for (const Goal& goal : inverse.goals) {
        const Quantity* quantity = quantityOf(goal, model);
        Fact& fact = facts.emplace_back(
            Fact{.goal = goal, .unit = quantity ? quantity->unit : Unit::Metre, .mayBeInstant = mayBeInstant});
        if (!goal.formula.isEmpty())
            fact.formula = *formulaOf(goal, model);
        if (goal.kind == Goal::Kind::Through)
            fact.scale = std::max(1e-3, length(goal.point));
        else if (goal.wall)
            fact.scale = std::max({1e-3, std::abs(goal.value), goal.wall->height});
        else if (goal.value != 0)
            fact.scale = std::abs(goal.value);
    }
    return facts;
}

std::vector<Facts> branchesOf(const Facts& facts, const Model& model) {
    std::vector<Facts> branches{facts};
    for (size_t i = 0; i < facts.size(); ++i) {
        if (facts[i].goal.kind != Goal::Kind::State ||
            (facts[i].goal.at == model.idOf(Role::Time) && facts[i].goal.atFormula.isEmpty()))
            continue;
        const std::vector<Facts> before = std::exchange(branches, {});
        for (const Facts& each : before)
            for (const Fact::Moment moment : {Fact::Moment::First, Fact::Moment::Last})
                branches.emplace_back(each)[i].moment = moment;
    }
    // A throw passes a value twice at most.
    if (branches.size() > 1 && !model.abilities.launch)
        branches.push_back(facts);
    return branches;
}

} // namespace arcwise::search
