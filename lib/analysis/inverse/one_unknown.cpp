// Every root along one unknown, and the best value along one.
#include "analysis/inverse/search.h"

#include <map>

namespace arcwise::search {
namespace {

/// Adds points where the function bends enough to hide a root between two.
std::vector<double> refined(const PartialFunction& f, const std::vector<double>& grid, Interval within) {
    std::vector<double> points{grid[0]};
    int budget = 12 * static_cast<int>(grid.size());
    const std::function<void(double, double, int)> subdivide = [&](double from, double to, int depth) {
        const double middle = (from + to) / 2;
        if (depth == 0 || --budget < 0)
            return points.push_back(to);
        const std::optional<double> a = f(from);
        const std::optional<double> b = f(to);
        const std::optional<double> between = f(middle);
        const bool bends =
            a && b && between
                ? std::abs(*between - (*a + *b) / 2) > 0.05 * std::max(std::abs(*a), std::abs(*b)) + 100 * kTolerance ||
                      std::abs(*between - (*a + *b) / 2) > 0.5 * std::min(std::abs(*a), std::abs(*b)) + 100 * kTolerance
                : a || b || between;
        subdivide(from, middle, bends ? depth - 1 : 0);
        subdivide(middle, to, bends ? depth - 1 : 0);
    };
    for (size_t i = 1; i < grid.size(); ++i)
        subdivide(grid[i - 1], grid[i], within.contains(grid[i - 1]) || within.contains(grid[i]) ? 6 : 0);
    return points;
}

/// A miss that only dies away far beyond the slider is no solution: a level shot never quite stays level, however fast.
void dropAsymptotes(std::vector<double>& grid, const PartialFunction& miss, Interval slider) {
    const auto vanishes = [&](double value) { return std::abs(miss(value).value_or(1)) <= 1e3 * kTolerance; };
    for (int end = 0; end < 2; ++end) {
        const auto last = std::find_if_not(grid.rbegin(), grid.rend(), vanishes);
        if (last - grid.rbegin() >= 2 && last != grid.rend() && std::abs(*last - slider.middle()) > slider.span())
            grid.erase(last.base(), grid.end());
        std::ranges::reverse(grid);
    }
}

Found bestOf(const Scenario& scenario, const Unknown& unknown, const Fact& extreme) {
    Interval seen;
    const std::optional<Sample> top = findMaximum(
        [&](double value) {
            const std::optional<double> result = extreme.missOn(unknown.set(scenario, value));
            if (result)
                seen.include(*result);
            return result;
        },
        unknown.grid(36));
    if (!top)
        return {};
    return {.solutions = {unknown.set(scenario, top->x)}, .loose = seen.span() <= kTolerance * std::abs(top->y)};
}

/// The other facts fix the inner unknowns for each value of the outer, and the extreme is sought along that curve.
Found bestAlong(const Scenario& scenario, const Unknown& outer, const Unknowns& inner, const Facts& others,
                const Fact& extreme) {
    std::optional<Scenario> best;
    std::optional<double> bestValue;
    Interval seen;
    const auto recordBest = [&](const std::vector<Scenario>& candidates) {
        std::optional<double> top;
        for (const Scenario& each : candidates)
            if (const std::optional<double> value = extreme.missOn(each); value > top) {
                top = value;
                seen.include(*value);
                // Of two that are equally good, such as a throw and its mirror image, the first stays.
                if (!bestValue || *value > *bestValue + 1e-9 * std::abs(*value))
                    std::tie(best, bestValue) = std::tie(each, value);
            }
        return top;
    };
    const auto solutionsAt = [&](double value) {
        const Scenario row = outer.set(scenario, value);
        const Found found =
            inner.size() == 1 ? findOne(row, inner[0], others[0], 0.5) : findSeveral(row, inner, others, 0.4);
        return found.loose ? std::vector<Scenario>{} : found.solutions;
    };
    const std::vector<double> grid = outer.grid(18, true);
    size_t bestIndex = 0;
    for (size_t i = 0; i < grid.size(); ++i)
        if (const std::optional<double> before = bestValue; recordBest(solutionsAt(grid[i])) && bestValue != before)
            bestIndex = i;
    if (!best)
        return {};
    const auto solutionsNearBest = [&](double value) {
        const std::optional<Scenario> near = solutionNear(outer.set(*best, value), inner, others);
        return near ? std::vector{*near} : inner.size() == 1 ? solutionsAt(value) : std::vector<Scenario>{};
    };
    const std::optional<Sample> top = findMaximum(
        [&](double value) { return recordBest(solutionsNearBest(value)); },
        {grid[bestIndex == 0 ? 0 : bestIndex - 1], grid[bestIndex], grid[std::min(bestIndex + 1, grid.size() - 1)]});
    // The last parabola's vertex locates the extreme more precisely than comparing values can.
    for (const Scenario& each : top ? solutionsNearBest(top->x) : std::vector<Scenario>{})
        if (extreme.missOn(each) >= *bestValue - 1e-9 * std::abs(*bestValue))
            best = each;
    return {.solutions = {*best}, .loose = seen.span() <= 100 * kTolerance * std::abs(*bestValue) && seen.span() > 0};
}

} // namespace

Found findOne(const Scenario& scenario, const Unknown& unknown, const Fact& fact, double fineness) {
    std::map<double, std::optional<double>> tried;
    const PartialFunction miss = [&](double value) {
        const auto [place, inserted] = tried.try_emplace(value);
        if (inserted)
            place->second = fact.missOn(unknown.set(scenario, value));
        return place->second;
    };
    std::vector<double> grid = unknown.grid(static_cast<int>(24 * fineness), fineness < 1);
    dropAsymptotes(grid, miss, unknown.slider);
    if (fineness >= 1)
        grid = refined(miss, grid, unknown.isAngle ? unknown.range : unknown.slider);
    RootSearch search = findRoots(miss, grid, kTolerance);
    Found found{.loose = search.constant || search.flat.span() > 1e-3 * unknown.slider.span()};
    for (const Sample& edge : search.edges)
        if (std::abs(edge.y) <= kEdgeTolerance)
            search.roots.push_back(edge.x);
    for (const double root : search.roots)
        if (const Scenario candidate = unknown.set(scenario, root);
            std::ranges::none_of(found.solutions, [&](const Scenario& other) {
                return isSameSolution(other, candidate, {unknown}, 1e-9);
            }))
            found.solutions.push_back(candidate);
    if (search.nearest) {
        found.nearest = unknown.set(scenario, search.nearest->x);
        found.nearestMiss = std::abs(search.nearest->y);
    }
    return found;
}

Found findExtreme(const Scenario& scenario, const Unknowns& unknowns, const Facts& others, const Fact& extreme) {
    Found found = others.empty() ? bestOf(scenario, unknowns[0], extreme) : Found{};
    // Angles are tried first as the outer unknown, since their range is short. The unknown being optimised is last:
    // its optimum lies at a fold of the curve, where the others are ill-conditioned.
    Unknowns order = unknowns;
    std::ranges::stable_sort(order, {}, [&](const Unknown& each) {
        return each.id == extreme.goal.result ? 2 : each.isAngle ? 0 : 1;
    });
    for (int i = 0; i < std::ssize(order) && !others.empty() && found.solutions.empty(); ++i) {
        Unknowns inner = order;
        inner.erase(inner.begin() + i);
        found = bestAlong(scenario, order[i], inner, others, extreme);
    }
    for (const Scenario& best : found.solutions)
        for (const Unknown& unknown : unknowns)
            if (!unknown.isAngle && std::abs(best.value(unknown.id)) >
                                        1e5 * std::max(std::abs(unknown.slider.low), std::abs(unknown.slider.high)))
                found.endless = unknown.id;
    return found;
}

} // namespace arcwise::search
