#include "analysis/inverse/inverse_solver.h"

#include "analysis/inverse/search.h"
#include "base/tr.h"

namespace arcwise {

using namespace search;

namespace {

/// Whether a flight is degenerate: almost of zero length, and far longer after a tiny change of an unknown.
bool isVanishing(const Run& run, const Unknowns& unknowns) {
    for (const Unknown& unknown : unknowns)
        for (const double nudge : {1e-6, -1e-6}) {
            const Expected<Run> other = solve(
                unknown.set(run.scenario, unknown.fromEased(unknown.eased(run.scenario.value(unknown.id)) + nudge)));
            if (run.motion.ending == Ending::Landed && other && other->motion.ending == Ending::Landed &&
                run.motion.duration < 1e-2 * other->motion.duration)
                return true;
        }
    return false;
}

Found findOnBranch(const Scenario& scenario, Unknowns unknowns, Facts facts, bool closely) {
    const auto isExtreme = [](const Fact& fact) { return fact.goal.isExtreme(); };
    if (const auto place = std::ranges::find_if(facts, isExtreme); place != facts.end()) {
        const Fact extreme = std::move(*place);
        facts.erase(place);
        return closely ? Found{} : findExtreme(scenario, unknowns, facts, extreme);
    }
    for (Unknown& unknown : unknowns)
        if (!closely && (unknown.logarithmic || unknowns.size() > 1))
            unknown = unknown.nearby();
    return unknowns.size() == 1 ? findOne(scenario, unknowns[0], facts[0], closely ? 3 : 1)
                                : findSeveral(scenario, unknowns, facts, closely ? 2 : 1);
}

/// The angle of one plain flight, whose results vary too smoothly to hide a root.
bool isPlainAim(const Scenario& scenario, const Inverse& inverse) {
    const Model& model = *scenario.model;
    const Goal& goal = inverse.goals[0];
    return model.abilities.launch && !model.origin.alone && scenario.value(Role::Restitution) == 0 &&
           scenario.value(Role::Spin) == 0 && scenario.surfaces.isEmpty() &&
           inverse.unknowns == QStringList{model.idOf(Role::LaunchAngle)} && goal.kind != Goal::Kind::State &&
           !goal.wall && goal.formula.isEmpty();
}

/// With `thorough`, a search that finds nothing is made again more closely.
Found findAll(const Scenario& scenario, const Unknowns& unknowns, const Facts& facts, bool thorough) {
    Found all;
    for (const bool closely : {false, true}) {
        if (!all.solutions.empty() || all.loose || (closely && !thorough))
            break;
        for (const Facts& branch : branchesOf(facts, *scenario.model)) {
            const Found found = findOnBranch(scenario, unknowns, branch, closely);
            all.loose = all.loose || found.loose;
            all.endless = std::max(all.endless, found.endless);
            if (found.nearestMiss < all.nearestMiss)
                std::tie(all.nearest, all.nearestMiss) = std::tie(found.nearest, found.nearestMiss);
            for (const Scenario& solution : found.solutions) {
                const Expected<Run> run = solve(solution);
                const auto isSame = [&](const Scenario& other) {
                    return isSameSolution(other, solution, unknowns, 1e-7);
                };
                if (run && std::ranges::none_of(all.solutions, isSame) &&
                    (facts[0].mayBeInstant || !isVanishing(*run, unknowns)))
                    all.solutions.push_back(solution);
            }
        }
    }
    // Each branch found its own extreme, so those must be compared.
    for (const Fact& fact : facts)
        if (fact.goal.isExtreme() && all.solutions.size() > 1)
            all.solutions = {
                *std::ranges::max_element(all.solutions, {}, [&](const Scenario& each) { return fact.missOn(each); })};
    return all;
}

/// The speed that works at the best angle so far gives a better angle, midway between its two solutions.
std::optional<double> leastSpeed(Scenario scenario, const Inverse& inverse, const Fact& fact) {
    Unknown speed = unknownFor(scenario, inverse, scenario.model->idOf(Role::LaunchSpeed)).nearby();
    speed.range.low = std::min(scenario.value(Role::LaunchSpeed), speed.range.high);
    const Unknown angle = unknownFor(scenario, inverse, inverse.unknowns[0]);
    const auto rootsAlong = [&](const Unknown& unknown) {
        return findRoots([&](double value) { return fact.missOn(unknown.set(scenario, value)); },
                         unknown.grid(12, true), kTolerance)
            .roots;
    };
    if (fact.goal.kind == Goal::Kind::Through) {
        const Vec3 aim = normalized(fact.goal.point - scenario.start()) + kUp;
        scenario = angle.set(scenario, atan2Degrees(aim.y, aim.x));
    }
    std::optional<double> least;
    for (int round = 0; round < 5; ++round) {
        const std::vector<double> speeds = rootsAlong(speed);
        if (speeds.empty())
            break;
        const bool settled = least && speeds[0] > *least * (1 - 1e-7);
        least = std::min(speeds[0], least.value_or(kInfinity));
        if (settled)
            break;
        scenario = speed.set(scenario, speeds[0]);
        const std::vector<double> angles = rootsAlong(angle);
        if (angles.size() < 2)
            break;
        scenario = angle.set(scenario, (angles.front() + angles.back()) / 2);
    }
    return least;
}

QString outcomeOf(const Fact& fact, const Run& run, const Format& format) {
    const auto [actual, wanted] = fact.sidesOn(run).value_or(std::pair(0.0, 0.0));
    if (fact.goal.kind == Goal::Kind::Through)
        return Tr::tr("the trajectory misses the point by %1").arg(format.fitted(std::abs(actual), Unit::Metre));
    const Quantity& quantity = *quantityOf(fact.goal, run.model());
    const double shown = quantity.role == Role::ClosestDistance ? std::abs(actual) : actual;
    const QString stated = quantity.label.text() + " = " + format.fitted(shown, fact.unit);
    //: Such as "Range = 40 m instead of 60 m"
    return fact.formula ? Tr::tr("%1 instead of %2").arg(stated, format.fitted(wanted, fact.unit)) : stated;
}

QString describeMiss(const std::optional<Run>& nearest, const Inverse& inverse, const Facts& facts,
                     const Format& format) {
    if (!nearest)
        return Tr::tr("No solution was found: none of the values of %1 that were tried meets the conditions.")
            .arg(inverse.unknowns.join(", "));
    const Model& model = nearest->model();
    QStringList values;
    QStringList outcomes;
    for (const QString& id : inverse.unknowns) {
        const Parameter& parameter = *model.settable(id);
        values << plainSymbol(formatForModel(model, format).letter(parameter.symbol)) + " = " +
                      format.fitted(nearest->scenario.value(id), parameter.unit);
    }
    for (const Fact& fact : facts)
        outcomes << outcomeOf(fact, *nearest, format);
    // Only a least speed above the launch's own shows that there is no solution at all.
    if (const std::optional<double> speed =
            isPlainAim(nearest->scenario, inverse) ? leastSpeed(nearest->scenario, inverse, facts[0]) : std::nullopt;
        speed > nearest->scenario.value(Role::LaunchSpeed))
        return Tr::tr("No solution: the point is out of reach. The closest result is at %1: %2.")
                   .arg(values.join(", "), outcomes.join(", ")) +
               u' ' + Tr::tr("The minimum launch speed is %1.").arg(format.fitted(*speed, Unit::Speed));
    return Tr::tr("No solution was found. The closest result is at %1: %2.")
        .arg(values.join(", "), outcomes.join(", "));
}

/// Advice on common mistakes in posing a problem, where correcting one gives a solution.
QString adviceOn(const Scenario& scenario, const Inverse& inverse, const Unknowns& unknowns, const Format& format) {
    const auto isSoluble = [&](const Scenario& other, const Inverse& posed) {
        return !findAll(other, unknowns, factsOf(other, posed), false).solutions.empty();
    };
    for (int i = 0; i < inverse.goals.size(); ++i) {
        const Quantity* quantity = quantityOf(inverse.goals[i], *scenario.model);
        if (!quantity || quantity->unit != Unit::Degree || inverse.goals[i].value <= 0)
            continue;
        Inverse downwards = inverse;
        downwards.goals[i].value *= -1;
        if (isSoluble(scenario, downwards))
            return Tr::tr("An angle below the horizontal is negative: with %1 there is a solution.")
                .arg(format.given(downwards.goals[i].value, Unit::Degree));
    }
    const bool grounded = scenario.hasGround();
    if (!scenario.model->parameter(Role::Ground) || (grounded && isPlainAim(scenario, inverse)) ||
        !isSoluble(scenario.with(Role::Ground, grounded ? 1 : 0), inverse))
        return {};
    return grounded ? Tr::tr("There is a solution without the ground.")
                    : Tr::tr("There is a solution with the ground.");
}

} // namespace

Expected<InverseAnswer> solveInverse(const Scenario& scenario, const Inverse& inverse, const Format& format) {
    if (const Failure failure = checkProblem(*scenario.model, inverse))
        return *failure;
    Unknowns unknowns;
    for (const QString& id : inverse.unknowns)
        unknowns.push_back(unknownFor(scenario, inverse, id));
    const Facts facts = factsOf(scenario, inverse);
    const Found found = findAll(scenario, unknowns, facts, !isPlainAim(scenario, inverse));
    if (found.loose)
        return invalid(Tr::tr("The conditions do not determine %1: many values fit equally well. Give a condition that "
                              "depends on it.")
                           .arg(inverse.unknowns.join(", ")));
    for (const Goal& goal : inverse.goals)
        if (goal.isExtreme() && !found.endless.isEmpty())
            return unmet((goal.kind == Goal::Kind::Maximum
                              ? Tr::tr("%1 has no maximum: it keeps increasing as %2 changes.")
                              : Tr::tr("%1 has no minimum: it keeps decreasing as %2 changes."))
                             .arg(goal.result, found.endless));
    InverseAnswer answer;
    for (const Scenario& solution : found.solutions)
        if (Expected<Run> run = solve(solution))
            answer.solutions.push_back(std::move(*run));
    std::ranges::sort(answer.solutions, {}, [&](const Run& run) { return run.scenario.value(inverse.unknowns[0]); });
    if (!answer.solutions.empty())
        return answer;
    if (found.nearest)
        if (Expected<Run> run = solve(*found.nearest))
            answer.nearest = std::move(*run);
    answer.miss =
        (describeMiss(answer.nearest, inverse, facts, format) + u' ' + adviceOn(scenario, inverse, unknowns, format))
            .trimmed();
    return answer;
}

} // namespace arcwise
