// Two or three unknowns: a grid shows where to start, and Newton's method does the rest.
#include "analysis/inverse/search.h"
#include "base/stop.h"
#include "numerics/newton.h"

#include <numeric>

namespace arcwise::search {
namespace {

constexpr double kHit = 100 * kTolerance;

double sumOfSquares(const Coordinates& misses) {
    return std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0);
}

/// The residuals of the facts, as a function of the unknowns' eased values.
struct ResidualFunction {
    const Scenario& scenario;
    const Unknowns& unknowns;
    const Facts& facts;

    Scenario scenarioAt(const Coordinates& point) const {
        Scenario candidate = scenario;
        for (size_t i = 0; i < unknowns.size(); ++i) {
            const Unknown& unknown = unknowns[i];
            const double value = unknown.fromEased(point[i]);
            candidate = unknown.set(candidate,
                                    unknown.range.span() == 360 && unknown.wraps ? value : unknown.range.clamp(value));
        }
        return candidate;
    }

    Coordinates pointOf(const Scenario& candidate) const {
        Coordinates point;
        for (const Unknown& unknown : unknowns) {
            const double value = candidate.value(unknown.id);
            point.push_back(unknown.eased(unknown.wraps && value < unknown.range.low ? value + 360 : value));
        }
        return point;
    }

    std::optional<Coordinates> operator()(const Coordinates& point) const {
        for (size_t i = 0; i < unknowns.size(); ++i)
            if (const Unknown& unknown = unknowns[i];
                !(unknown.wraps && unknown.range.span() == 360) &&
                !Interval{unknown.eased(unknown.range.low), unknown.eased(unknown.range.high)}.contains(point[i]))
                return {};
        const Expected<Run> run = solve(scenarioAt(point));
        Coordinates misses;
        for (const Fact& fact : facts) {
            const std::optional<double> miss = run ? fact.missOn(*run) : std::nullopt;
            if (!miss)
                return {};
            // So that a value a thousand times too large does not drown the other facts.
            misses.push_back(std::asinh(*miss));
        }
        return misses;
    }
};

/// The residuals at every node of the grid over the unknowns.
class Lattice {
public:
    Lattice(const ResidualFunction& residuals, int pieces) : m_residuals(residuals) {
        size_t count = 1;
        for (const Unknown& unknown : residuals.unknowns) {
            m_strides.push_back(count);
            count *= m_axes.emplace_back(unknown.grid(pieces, true)).size();
        }
        for (size_t node = 0; node < count; ++node)
            m_misses.push_back(residuals(pointAt(node)));
    }

    /// The most promising first.
    std::vector<Coordinates> seeds(size_t most) const {
        std::vector<std::pair<double, Coordinates>> ranked;
        for (size_t node = 0; node < m_misses.size(); ++node) {
            const double outside = isWithinSliders(node) ? 0 : 0.5;
            if (isLocalMinimum(node))
                ranked.emplace_back(outside + normAt(node), pointAt(node));
            if (const std::optional<std::pair<double, Coordinates>> cell = seedInCell(node))
                ranked.emplace_back(outside + cell->first, cell->second);
        }
        std::ranges::sort(ranked);
        std::vector<Coordinates> points;
        for (const auto& [rank, point] : ranked)
            if (points.size() < most && std::ranges::count(points, point) == 0)
                points.push_back(point);
        return points;
    }

private:
    size_t indexOn(size_t axis, size_t node) const { return node / m_strides[axis] % m_axes[axis].size(); }
    double normAt(size_t node) const { return m_misses[node] ? std::sqrt(sumOfSquares(*m_misses[node])) : kInfinity; }

    Coordinates pointAt(size_t node) const {
        Coordinates point;
        for (size_t axis = 0; axis < m_axes.size(); ++axis)
            point.push_back(m_residuals.unknowns[axis].eased(m_axes[axis][indexOn(axis, node)]));
        return point;
    }

    bool isWithinSliders(size_t node) const {
        for (size_t axis = 0; axis < m_axes.size(); ++axis)
            if (!m_residuals.unknowns[axis].slider.contains(m_axes[axis][indexOn(axis, node)]))
                return false;
        return true;
    }

    bool isLocalMinimum(size_t node) const {
        for (size_t axis = 0; axis < m_axes.size(); ++axis) {
            const size_t place = indexOn(axis, node);
            if ((place > 0 && normAt(node - m_strides[axis]) <= normAt(node)) ||
                (place + 1 < m_axes[axis].size() && normAt(node + m_strides[axis]) < normAt(node)))
                return false;
        }
        return m_misses[node].has_value();
    }

    /// For the cell that begins at this node, if every miss comes near zero in it.
    std::optional<std::pair<double, Coordinates>> seedInCell(size_t node) const {
        std::vector<size_t> corners{node};
        for (size_t axis = 0; axis < m_axes.size(); ++axis) {
            if (indexOn(axis, node) + 1 == m_axes[axis].size())
                return {};
            for (size_t i = corners.size(); i-- > 0;)
                corners.push_back(corners[i] + m_strides[axis]);
        }
        const bool atEdge = std::erase_if(corners, [&](size_t corner) { return !m_misses[corner]; }) > 0;
        if (corners.empty())
            return {};
        double shortfall = 0;
        for (size_t fact = 0; fact < m_axes.size(); ++fact) {
            Interval values;
            for (const size_t corner : corners)
                values.include((*m_misses[corner])[fact]);
            shortfall = std::max(shortfall, std::abs(values.clamp(0)) / (values.span() + (atEdge ? 0.3 : 1e-9)));
        }
        if (shortfall > 1)
            return {};
        const size_t best = *std::ranges::min_element(corners, {}, [this](size_t corner) { return normAt(corner); });
        Coordinates point = pointAt(best);
        for (const size_t corner : corners)
            for (size_t axis = 0; axis < point.size(); ++axis)
                point[axis] += (pointAt(corner)[axis] - pointAt(best)[axis]) / static_cast<double>(corners.size() + 1);
        return std::pair(shortfall + 0.2 * normAt(best), point);
    }

    const ResidualFunction& m_residuals;
    std::vector<std::vector<double>> m_axes;
    std::vector<size_t> m_strides;
    std::vector<std::optional<Coordinates>> m_misses;
};

/// Continues a stalled search along the boundary of the region where the residuals are defined.
std::optional<LeastSquares> alongTheEdge(const ResidualFunction& residuals, const Coordinates& stuck) {
    constexpr double reach = 0.3;
    for (int axis = 0; axis < std::ssize(stuck); ++axis)
        for (const double direction : {1.0, -1.0}) {
            Coordinates beyond = stuck;
            beyond[axis] += 0.01 * direction;
            if (residuals(beyond))
                continue;
            const auto onEdge = [&](Coordinates point) {
                point.insert(point.begin() + axis, 0);
                double inside = stuck[axis] - reach * direction;
                double outside = stuck[axis] + reach * direction;
                for (int round = 0; round < 54; ++round) {
                    point[axis] = (inside + outside) / 2;
                    (residuals(point) ? inside : outside) = point[axis];
                }
                point[axis] = inside;
                return point;
            };
            Coordinates rest = stuck;
            rest.erase(rest.begin() + axis);
            if (const std::optional<LeastSquares> end =
                    minimiseSquares([&](const Coordinates& point) { return residuals(onEdge(point)); }, rest,
                                    Coordinates(rest.size(), 1), 8))
                return LeastSquares{onEdge(end->point), end->sumOfSquares};
        }
    return {};
}

class RootCollector {
public:
    explicit RootCollector(const ResidualFunction& residuals) : m_residuals(residuals) {}

    Found from(const std::vector<Coordinates>& seeds, int thoroughSeeds) {
        for (int i = 0; i < std::ssize(seeds) && !m_found.loose && !stopRequested(); ++i)
            if (const std::optional<Coordinates> root = descend(seeds[i], i < thoroughSeeds); root && keep(*root))
                searchNear(*root);
        m_found.loose = m_found.loose || (m_looseFarOut && m_found.solutions.empty());
        return m_found;
    }

private:
    /// With `thorough`, also finds a root that only touches zero or lies on the domain's boundary.
    std::optional<Coordinates> descend(const Coordinates& seed, bool thorough) {
        std::optional<LeastSquares> end = newtonRoot(m_residuals, seed);
        if (end && thorough && end->sumOfSquares > squared(kHit))
            end = minimiseSquares(m_residuals, end->point, Coordinates(seed.size(), 0.1), 30);
        if (!end)
            return {};
        if (std::sqrt(end->sumOfSquares) < m_found.nearestMiss) {
            m_found.nearestMiss = std::sqrt(end->sumOfSquares);
            m_found.nearest = m_residuals.scenarioAt(end->point);
        }
        if (end->sumOfSquares <= squared(kHit))
            return end->point;
        const auto isBeside = [&](const Coordinates& other) {
            return isSameSolution(m_residuals.scenarioAt(other), m_residuals.scenarioAt(end->point),
                                  m_residuals.unknowns, 0.05);
        };
        if (!thorough || end->sumOfSquares > 1e-3 || m_stuck.size() >= 4 || std::ranges::any_of(m_stuck, isBeside))
            return {};
        m_stuck.push_back(end->point);
        end = alongTheEdge(m_residuals, end->point);
        return end && end->sumOfSquares <= squared(kEdgeTolerance) ? std::optional(end->point) : std::nullopt;
    }

    bool keep(const Coordinates& root) {
        const Scenario candidate = m_residuals.scenarioAt(root);
        if (std::ranges::any_of(m_found.solutions, [&](const Scenario& other) {
                return isSameSolution(other, candidate, m_residuals.unknowns, 2e-4);
            }))
            return false;
        m_found.solutions.push_back(candidate);
        return true;
    }

    /// Looks for roots near this one. One more is a close pair; three more indicate a whole curve of solutions.
    void searchNear(const Coordinates& root) {
        const size_t before = m_found.solutions.size();
        const Coordinates slack = leastChangeDirection(m_residuals, root);
        int close = 0;
        for (const double offset : {0.01, -0.01, 0.03, -0.03, 0.08, -0.08, 0.3, -0.3}) {
            Coordinates seed = root;
            for (size_t i = 0; i < seed.size(); ++i)
                seed[i] += offset * slack[i];
            // Least squares stays near its seed, even where Newton's step is degenerate.
            const std::optional<LeastSquares> settled =
                std::abs(offset) < 0.1 ? minimiseSquares(m_residuals, seed, Coordinates(seed.size(), 0.1), 3)
                                       : std::nullopt;
            const bool stays = settled && settled->sumOfSquares <= squared(kHit);
            if (const std::optional<Coordinates> other = stays ? settled->point : descend(seed, false);
                other && keep(*other) && stays)
                ++close;
        }
        if (close < 3)
            return;
        const Scenario candidate = m_found.solutions[before - 1];
        m_found.solutions.erase(m_found.solutions.begin() + static_cast<int>(before) - 1, m_found.solutions.end());
        // At extreme values, where some effect becomes negligible, many values always fit equally well.
        const bool withinSliders = std::ranges::all_of(m_residuals.unknowns, [&](const Unknown& each) {
            return each.isAngle || each.slider.contains(candidate.value(each.id));
        });
        (withinSliders ? m_found.loose : m_looseFarOut) = true;
    }

    const ResidualFunction& m_residuals;
    Found m_found;
    std::vector<Coordinates> m_stuck;
    bool m_looseFarOut = false;
};

} // namespace

Found findSeveral(const Scenario& scenario, const Unknowns& unknowns, const Facts& facts, double fineness) {
    const ResidualFunction residuals{scenario, unknowns, facts};
    const bool two = unknowns.size() == 2;
    const Lattice lattice(residuals, static_cast<int>((two ? 18 : 10) * fineness));
    return RootCollector(residuals).from(lattice.seeds(static_cast<size_t>((two ? 60 : 150) * squared(fineness))),
                                         static_cast<int>(12 * squared(fineness)));
}

std::optional<Scenario> solutionNear(const Scenario& scenario, const Unknowns& unknowns, const Facts& facts) {
    const ResidualFunction residuals{scenario, unknowns, facts};
    const std::optional<LeastSquares> end = newtonRoot(residuals, residuals.pointOf(scenario));
    return end && end->sumOfSquares <= squared(kHit) ? std::optional(residuals.scenarioAt(end->point)) : std::nullopt;
}

} // namespace arcwise::search
