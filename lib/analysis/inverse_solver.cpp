#include "analysis/inverse_solver.h"

#include "analysis/sampling.h"
#include "core/parse_value.h"
#include "core/tr.h"
#include "numerics/least_squares.h"
#include "numerics/roots.h"

namespace arcwise {
namespace {

constexpr double kTolerance = 2e-11;

/// A parameter being sought, and where to look for it.
struct Unknown {
    int index;
    std::vector<double> grid;
    /// An angle, whose grid may run past 180°.
    bool wraps = false;

    Scenario set(Scenario scenario, double value) const {
        scenario.values[index] = wraps && std::abs(value) > 180 ? std::remainder(value, 360) : value;
        return scenario;
    }
};

Interval angleRange(const Scenario& scenario, const Inverse& inverse) {
    if (!scenario.model->thrown || scenario.value(Role::Wind) != 0 || scenario.value(Role::CarrierVx) != 0)
        return {-180, 180};
    const bool left = std::ranges::any_of(inverse.goals, [&](const Goal& goal) {
        if (goal.kind == Goal::Kind::Through)
            return goal.point.x < scenario.start().x;
        if (goal.kind == Goal::Kind::Maximum)
            return false;
        const auto gives = [&](Role role) { return goal.result == scenario.model->idOf(role); };
        return gives(Role::ApexX) ? goal.value < scenario.start().x
                                  : (gives(Role::Range) || gives(Role::SlopeRange)) && goal.value < 0;
    });
    return left ? Interval{90, 270} : Interval{-90, 90};
}

/// Even over the slider, and in growing steps from there to the ends of the domain.
Unknown unknownFor(const Scenario& scenario, const Inverse& inverse, const QString& id, int pieces) {
    const int index = indexOf(scenario.model->parameters, id);
    const Parameter& parameter = scenario.model->parameters[index];
    if (id == scenario.model->idOf(Role::LaunchAngle)) {
        const Interval range = angleRange(scenario, inverse);
        std::vector<double> grid = evenGrid(range, pieces * static_cast<int>(range.span() / 180));
        // Straight up, the way up and the way down are one line, which hides a steep solution beside it.
        for (const double beside : {90 - 1e-6, 90 + 1e-6})
            if (range.contains(beside))
                grid.insert(std::ranges::upper_bound(grid, beside), beside);
        return {index, grid, true};
    }
    if (parameter.unit == Unit::Degree)
        return {index, evenGrid(parameter.domain, 2 * pieces)};
    const Interval slider = parameter.sliderFor(scenario.values);
    std::vector<double> grid = evenGrid(slider, pieces / 2);
    grid.insert(grid.end(), {parameter.domain.low, parameter.domain.high});
    for (int power = -8; power <= 16; ++power) {
        const double factor = std::pow(power < 0 ? 10.0 : 1.5 + power / 3.0, power);
        if (power < -1 || power > 0)
            grid.push_back(slider.high * factor);
        if (power > 0 && slider.low <= 0)
            grid.push_back(-slider.high * factor);
    }
    std::erase_if(grid, [&](double value) { return !parameter.domain.contains(value); });
    std::ranges::sort(grid);
    grid.erase(std::unique(grid.begin(), grid.end()), grid.end());
    return {index, grid};
}

/// Zero where the goal is met, and scaled so that one tolerance serves all goals. For a maximum, the result itself.
std::optional<double> missOf(const Scenario& scenario, const Goal& goal) {
    const Expected<Run> run = solve(scenario);
    if (!run)
        return {};
    if (goal.kind == Goal::Kind::Through) {
        // The distance is signed by the side on which the point is passed, so a hit is a crossing.
        const State nearest = closestApproach(run->motion, goal.point);
        const Vec3 gap = goal.point - nearest.position;
        // A shot that ends while heading straight at the point falls short on the side that it is pulled to.
        const double side = cross(gap, nearest.velocity).z;
        return std::copysign(length(gap), side != 0 ? side : cross(gap, nearest.acceleration).z) /
               std::max(1e-3, length(goal.point));
    }
    const std::optional<double> result = run->result(goal.result);
    if (!result || goal.kind == Goal::Kind::Maximum)
        return result;
    return (*result - goal.value) / (goal.value == 0 ? 1 : std::abs(goal.value));
}

RootSearch searchOne(const Scenario& scenario, const Unknown& unknown, const Goal& goal) {
    return findRoots([&](double value) { return missOf(unknown.set(scenario, value), goal); }, unknown.grid,
                     kTolerance);
}

Problem undetermined(const QStringList& unknowns) {
    return invalid(
        Tr::tr("What is given does not determine %1: many values fit equally well. Give something that depends on it.")
            .arg(unknowns.join(", ")));
}

struct Found {
    std::vector<Scenario> solutions = {};
    std::optional<Scenario> nearest = {};
};

Expected<Found> findOne(const Scenario& scenario, const Inverse& inverse) {
    const Unknown unknown = unknownFor(scenario, inverse, inverse.unknowns[0], 36);
    const Goal& goal = inverse.goals[0];
    Found found;
    if (goal.kind == Goal::Kind::Maximum) {
        Interval seen;
        const std::optional<Sample> top = findMaximum(
            [&](double value) {
                const std::optional<double> result = missOf(unknown.set(scenario, value), goal);
                if (result)
                    seen.include(*result);
                return result;
            },
            unknown.grid);
        if (!top)
            return found;
        if (seen.span() <= kTolerance * std::abs(top->y))
            return undetermined(inverse.unknowns);
        if (!unknown.wraps &&
            std::abs(top->x) >
                1e6 * std::abs(scenario.model->parameters[unknown.index].sliderFor(scenario.values).high))
            return unmet(Tr::tr("%1 has no maximum: it keeps growing with %2.").arg(goal.result, inverse.unknowns[0]));
        found.solutions.push_back(unknown.set(scenario, top->x));
        return found;
    }
    const RootSearch search = searchOne(scenario, unknown, goal);
    const double usualSpan = scenario.model->parameters[unknown.index].sliderFor(scenario.values).span();
    if (search.constant || search.flat.span() > 1e-3 * usualSpan)
        return undetermined(inverse.unknowns);
    for (const double root : search.roots)
        if (root - search.roots[0] != 360 || !unknown.wraps)
            found.solutions.push_back(unknown.set(scenario, root));
    if (search.nearest)
        found.nearest = unknown.set(scenario, search.nearest->x);
    return found;
}

/// One goal fixes the second unknown for each value of the first, and the other is made greatest along that curve.
Found maximiseAlong(const Scenario& scenario, const Unknown& outer, const Unknown& inner, const Goal& given,
                    const Goal& maximum) {
    Scenario best = scenario;
    const auto resultAt = [&](double value) {
        std::optional<double> top;
        const Scenario row = outer.set(scenario, value);
        for (const double root : searchOne(row, inner, given).roots)
            if (const std::optional<double> result = missOf(inner.set(row, root), maximum); result > top) {
                top = result;
                best = inner.set(row, root);
            }
        return top;
    };
    const std::optional<Sample> top = findMaximum(resultAt, outer.grid);
    return top && resultAt(top->x) ? Found{{best}} : Found{};
}

/// The most promising point of each row and each column of the grid.
std::vector<Numbers> seedsFor(const Residuals& residuals, const Unknown& first, const Unknown& second) {
    std::vector<std::pair<double, Numbers>> best(first.grid.size() + second.grid.size(), {kInfinity, {}});
    for (size_t i = 0; i < first.grid.size(); ++i)
        for (size_t j = 0; j < second.grid.size(); ++j) {
            const Numbers point{first.grid[i], second.grid[j]};
            const Numbers misses = residuals(point).value_or(Numbers{kInfinity, 0});
            for (const size_t line : {i, first.grid.size() + j})
                best[line] = std::min(best[line], {std::hypot(misses[0], misses[1]), point});
        }
    std::ranges::sort(best);
    best.erase(std::unique(best.begin(), best.end()), best.end());
    std::vector<Numbers> seeds;
    for (const auto& [miss, point] : best)
        if (miss < kInfinity && seeds.size() < 16)
            seeds.push_back(point);
    return seeds;
}

Expected<Found> findTwo(const Scenario& scenario, const Inverse& inverse) {
    const Unknown first = unknownFor(scenario, inverse, inverse.unknowns[0], 18);
    const Unknown second = unknownFor(scenario, inverse, inverse.unknowns[1], 18);
    for (const int i : {0, 1})
        if (inverse.goals[i].kind == Goal::Kind::Maximum)
            return maximiseAlong(scenario, first, second, inverse.goals[1 - i], inverse.goals[i]);
    const auto scenarioAt = [&](const Numbers& point) { return second.set(first.set(scenario, point[0]), point[1]); };
    const Residuals residuals = [&](const Numbers& point) -> std::optional<Numbers> {
        if (point[0] < first.grid.front() || point[0] > first.grid.back() || point[1] < second.grid.front() ||
            point[1] > second.grid.back())
            return {};
        const std::optional<double> a = missOf(scenarioAt(point), inverse.goals[0]);
        const std::optional<double> b = missOf(scenarioAt(point), inverse.goals[1]);
        return a && b ? std::optional(Numbers{*a, *b}) : std::nullopt;
    };
    const auto scaleOf = [&](const Unknown& unknown) {
        return scenario.model->parameters[unknown.index].sliderFor(scenario.values).span() / 50;
    };
    const Numbers scales{scaleOf(first), scaleOf(second)};
    Found found;
    double least = kInfinity;
    int loose = 0;
    for (const Numbers& seed : seedsFor(residuals, first, second)) {
        const std::optional<LeastSquares> end = minimiseSquares(residuals, seed, scales, 40);
        if (!end)
            continue;
        const Scenario there = scenarioAt(end->point);
        if (end->sumOfSquares < least)
            found.nearest = there;
        least = std::min(least, end->sumOfSquares);
        const auto same = [&](const Scenario& other) {
            const auto near = [&](int i, double scale) {
                return std::abs(other.values[i] - there.values[i]) < 1e-4 * (scale + std::abs(there.values[i]));
            };
            return near(first.index, scales[0]) && near(second.index, scales[1]);
        };
        if (end->sumOfSquares > squared(100 * kTolerance) || std::ranges::any_of(found.solutions, same))
            continue;
        found.solutions.push_back(there);
        loose += end->variances.empty() ? 1 : 0;
    }
    if (loose > 1)
        return undetermined(inverse.unknowns);
    return found;
}

/// The speed that works at the best angle so far gives a better angle, midway between its two solutions.
std::optional<double> leastSpeed(Scenario scenario, const Inverse& inverse) {
    Unknown speed = unknownFor(scenario, inverse, scenario.model->idOf(Role::LaunchSpeed), 12);
    const double tooSlow = scenario.value(Role::LaunchSpeed);
    std::erase_if(speed.grid, [&](double value) { return value <= tooSlow || value > 1e3 * (tooSlow + 50); });
    speed.grid.insert(speed.grid.begin(), tooSlow);
    const Unknown angle = unknownFor(scenario, inverse, scenario.model->idOf(Role::LaunchAngle), 12);
    const Goal& goal = inverse.goals[0];
    if (goal.kind == Goal::Kind::Through) {
        const Vec3 aim = normalized(goal.point - scenario.start()) + kUp;
        scenario = angle.set(scenario, atan2Degrees(aim.y, aim.x));
    }
    std::optional<double> least;
    for (int round = 0; round < 5; ++round) {
        const std::vector<double> speeds = searchOne(scenario, speed, goal).roots;
        if (speeds.empty())
            break;
        const bool settled = least && speeds[0] > *least * (1 - 1e-7);
        least = std::min(speeds[0], least.value_or(kInfinity));
        if (settled)
            break;
        scenario = speed.set(scenario, speeds[0]);
        const std::vector<double> angles = searchOne(scenario, angle, goal).roots;
        if (angles.size() < 2)
            break;
        scenario = angle.set(scenario, (angles.front() + angles.back()) / 2);
    }
    return least;
}

QString describeMiss(const std::optional<Run>& nearest, const Inverse& inverse, const Format& format) {
    if (!nearest)
        return Tr::tr("No solution: the result does not exist for any value of %1.").arg(inverse.unknowns.join(", "));
    const Model& model = nearest->model();
    QStringList values;
    QStringList outcomes;
    for (const QString& id : inverse.unknowns) {
        const Parameter& parameter = model.parameters[indexOf(model.parameters, id)];
        values << plainSymbol(letteredFor(model, format).letter(parameter.symbol)) + " = " +
                      format.fitted(nearest->scenario.value(id), parameter.unit);
    }
    for (const Goal& goal : inverse.goals) {
        if (goal.kind == Goal::Kind::Through) {
            outcomes << Tr::tr("it misses the point by %1")
                            .arg(format.fitted(
                                length(closestApproach(nearest->motion, goal.point).position - goal.point),
                                Unit::Metre));
            continue;
        }
        const Quantity& result = model.results[indexOf(model.results, goal.result)];
        outcomes << result.label + " = " + format.fitted(nearest->result(goal.result).value_or(0), result.unit);
    }
    QString text =
        Tr::tr("No solution: out of reach. The nearest miss is at %1: %2.").arg(values.join(", "), outcomes.join(", "));
    if (model.thrown && model.parameter(Role::LaunchSpeed) &&
        inverse.unknowns == QStringList{model.idOf(Role::LaunchAngle)})
        if (const std::optional<double> speed = leastSpeed(nearest->scenario, inverse);
            speed && *speed > nearest->scenario.value(Role::LaunchSpeed))
            text += u' ' + Tr::tr("The least speed that would do is %1.").arg(format.fitted(*speed, Unit::Speed));
    return text;
}

Failure checkProblem(const Model& model, const Inverse& inverse) {
    for (const QString& id : inverse.unknowns) {
        const int index = indexOf(model.parameters, id);
        if (index < 0)
            return unknownName(Tr::tr("parameter"), id, idsOf(model.parameters));
        if (!model.parameters[index].choices.empty())
            return invalid(Tr::tr("%1 is a choice, not a number, so it cannot be found.").arg(id));
    }
    int maxima = 0;
    for (const Goal& goal : inverse.goals) {
        if (goal.kind == Goal::Kind::Through && model.spatial)
            return invalid(Tr::tr("A point to pass through needs a model in the plane."));
        if (goal.kind != Goal::Kind::Through && indexOf(model.results, goal.result) < 0)
            return unknownName(Tr::tr("result"), goal.result, idsOf(model.results));
        maxima += goal.kind == Goal::Kind::Maximum ? 1 : 0;
    }
    const qsizetype count = inverse.unknowns.size();
    if (count < 1 || count > 2 || (count == 2 && inverse.unknowns[0] == inverse.unknowns[1]))
        return invalid(Tr::tr("Choose one unknown, or two different ones."));
    if (inverse.goals.size() != count || maxima > 1)
        return invalid(
            Tr::tr("To determine %1, give one fact for each unknown: a result, a point, or at most one maximum.")
                .arg(inverse.unknowns.join(", ")));
    return {};
}

} // namespace

Expected<InverseAnswer> solveInverse(const Scenario& scenario, const Inverse& inverse, const Format& format) {
    if (const Failure failure = checkProblem(*scenario.model, inverse))
        return *failure;
    const Expected<Found> found =
        inverse.unknowns.size() == 1 ? findOne(scenario, inverse) : findTwo(scenario, inverse);
    if (!found)
        return found.problem();
    InverseAnswer answer;
    for (const Scenario& solution : found->solutions)
        if (Expected<Run> run = solve(solution))
            answer.solutions.push_back(std::move(*run));
    std::ranges::sort(answer.solutions, {}, [&](const Run& run) { return run.scenario.value(inverse.unknowns[0]); });
    if (!answer.solutions.empty())
        return answer;
    if (const std::optional<Scenario>& nearest = found->nearest)
        if (Expected<Run> run = solve(*nearest))
            answer.nearest = std::move(*run);
    answer.miss = describeMiss(answer.nearest, inverse, format);
    return answer;
}

} // namespace arcwise
