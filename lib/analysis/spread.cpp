#include "analysis/spread.h"

#include "base/stop.h"
#include "base/suggestions.h"
#include "base/tr.h"

#include <boost/random/normal_distribution.hpp>

namespace arcwise {
namespace {

/// Draws each shot's values into one scenario. A shot depends on nothing but the seed and its own number.
class Launcher {
public:
    Launcher(const Scenario& scenario, const Spread& spread) : m_shot(scenario), m_seed(Engine{spread.seed}()) {
        for (const QString& id : spread.deviations.keys())
            m_varied.push_back({scenario.model->settable(id), indexOf(scenario.model->parameters, id),
                                scenario.value(id), spread.deviations[id]});
    }

    /// Returns whether the values are within their domains.
    bool load(int number) {
        Engine engine{Engine{m_seed + static_cast<quint64>(number)}()};
        bool allowed = true;
        for (Varied& each : m_varied) {
            // Unlike the standard library's, Boost's method is the same on every platform.
            each.drawn = each.mean + each.deviation * boost::random::normal_distribution<double>()(engine);
            if (!each.parameter->domain.contains(each.drawn) && each.parameter->domain == Interval{-180, 180})
                each.drawn = std::remainder(each.drawn, 360);
            allowed = allowed && each.parameter->domain.contains(each.drawn);
            if (each.index >= 0)
                m_shot.values[each.index] = each.drawn;
        }
        for (const Varied& each : m_varied)
            if (each.index < 0)
                m_shot = m_shot.with(each.parameter->id, each.drawn);
        return allowed;
    }

    const Scenario& shot() const { return m_shot; }

private:
    /// SplitMix64.
    struct Engine {
        using result_type = std::uint64_t;
        result_type state;

        static constexpr result_type min() { return 0; }
        static constexpr result_type max() { return ~result_type{}; }
        result_type operator()() {
            result_type mixed = state += 0x9e3779b97f4a7c15;
            mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
            mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
            return mixed ^ mixed >> 31;
        }
    };

    struct Varied {
        const Parameter* parameter;
        /// -1 for an alias.
        int index;
        double mean;
        double deviation;
        double drawn = 0;
    };

    Scenario m_shot;
    std::uint64_t m_seed;
    std::vector<Varied> m_varied;
};

/// Interpolates linearly between ranks. Ignores NaNs; at least one value must be a number.
std::array<double, 3> quartilesOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    std::array<double, 3> quartiles{};
    // Each quartile lies among the values that the one before left above it.
    auto from = values.begin();
    for (size_t i = 0; i < quartiles.size(); ++i) {
        const double rank = static_cast<double>((i + 1) * (values.size() - 1)) / 4;
        const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
        std::nth_element(std::exchange(from, below), below, values.end());
        const double above = below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
        quartiles[i] = std::lerp(*below, above, rank - std::floor(rank));
    }
    return quartiles;
}

} // namespace

Failure checkSpread(const Model& model, const Spread& spread) {
    const QStringList numbers = numericParameters(model);
    for (auto each = spread.deviations.begin(); each != spread.deviations.end(); ++each) {
        if (!numbers.contains(each.key()))
            return unknownName(Tr::tr("parameter"), each.key(), numbers);
        if (!(each.value() >= 0 && each.value() <= model.settable(each.key())->domain.span()))
            return invalid(
                Tr::tr("%1: an uncertainty must be between 0 and the width of the parameter's range.").arg(each.key()));
        if (const int alias = indexOf(model.aliases, each.key()); alias >= 0)
            for (const QString& id : model.aliases[alias].standsFor)
                if (spread.deviations.contains(id))
                    return invalid(Tr::tr("Give either %1 or %2, but not a mixture.").arg(id, each.key()));
    }
    if (indexOf(model.results, spread.result) < 0)
        return unknownName(Tr::tr("result"), spread.result, idsOf(model.results));
    if (spread.count < 0 || spread.count > kMostShots)
        return invalid(Tr::tr("count: there can be at most %1 shots.").arg(kMostShots));
    return {};
}

void fire(const Scenario& scenario, const Spread& spread, int count, Shots& shots,
          const std::function<void(int, Run)>& solved) {
    const Model& model = *scenario.model;
    const int result = indexOf(model.results, spread.result);
    const QuickResult quick = model.abilities.quickResult && scenario.surfaces.isEmpty() && !spread.target
                                  ? model.abilities.quickResult(result)
                                  : nullptr;
    Launcher launcher(scenario, spread);
    shots.results.reserve(spread.count);
    for (int number = static_cast<int>(shots.results.size()); number < count; ++number) {
        const bool allowed = launcher.load(number);
        if (quick) {
            shots.results.push_back(allowed ? quick(launcher.shot().values) : std::nan(""));
            continue;
        }
        Expected<Run> run = allowed ? solve(launcher.shot()) : unmet({});
        if (stopRequested())
            return;
        shots.results.push_back((run ? run->motion.results[result] : std::nullopt).value_or(std::nan("")));
        if (spread.target)
            shots.hits.push_back(
                run && length(closestApproach(run->motion, *spread.target).position - *spread.target) <= spread.reach);
        if (run && solved)
            solved(number, std::move(*run));
    }
}

std::vector<Scenario> shotScenarios(const Scenario& scenario, const Spread& spread, int first, int count) {
    Launcher launcher(scenario, spread);
    std::vector<Scenario> scenarios;
    for (int number = first; number < first + count; ++number) {
        launcher.load(number);
        scenarios.push_back(launcher.shot());
    }
    return scenarios;
}

std::optional<Statistics> statisticsOf(const std::vector<double>& results) {
    const auto first = std::ranges::find_if(results, [](double value) { return !std::isnan(value); });
    if (first == results.end())
        return {};
    // Offsets from the first result avoid cancellation when large values have a small spread.
    const double origin = *first;
    int count = 0;
    double sum = 0;
    double squares = 0;
    for (const double value : results)
        if (!std::isnan(value)) {
            ++count;
            sum += value - origin;
            squares += squared(value - origin);
        }
    return Statistics{.count = count,
                      .mean = origin + sum / count + 0.0,
                      .deviation =
                          count > 1 ? std::optional(std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1)))
                                    : std::nullopt,
                      .quartiles = quartilesOf(results)};
}

std::optional<std::vector<Influence>> influencesOn(const Scenario& scenario, const Spread& spread) {
    const auto resultOf = [&](const Scenario& other) {
        const Expected<Run> run = solve(other);
        return run ? run->result(spread.result) : std::nullopt;
    };
    const std::optional<double> here = resultOf(scenario);
    if (!here)
        return {};
    std::vector<Influence> influences;
    for (auto each = spread.deviations.begin(); each != spread.deviations.end(); ++each) {
        if (each.value() == 0)
            continue;
        const auto changeAt = [&](double share) {
            const std::optional<double> there =
                resultOf(scenario.with(each.key(), scenario.value(each.key()) + share * each.value()));
            return there ? std::optional(*there - *here) : std::nullopt;
        };
        constexpr double slopeStep = 1e-4;
        constexpr double curvatureStep = 1e-2;
        const std::optional<double> above = changeAt(slopeStep);
        const std::optional<double> below = changeAt(-slopeStep);
        if (!above && !below)
            return {};
        const double first = (above.value_or(0) - below.value_or(0)) / (above && below ? 2 * slopeStep : slopeStep);
        const std::optional<double> farAbove = changeAt(curvatureStep);
        const std::optional<double> farBelow = changeAt(-curvatureStep);
        const double second = farAbove && farBelow ? (*farAbove + *farBelow) / squared(curvatureStep) : 0;
        const double noise = 1e-10 * std::abs(*here);
        influences.push_back({each.key(), std::abs(first) > noise ? first : 0, std::abs(second) > noise ? second : 0});
    }
    return influences;
}

double predictedDeviation(const std::vector<Influence>& influences) {
    double variance = 0;
    for (const Influence& each : influences)
        variance += squared(each.first);
    return std::sqrt(variance);
}

ValueTable shotsTable(const Scenario& scenario, const Spread& spread, const Shots& shots) {
    const QStringList ids = spread.deviations.keys();
    QStringList headings = QStringList{"shot"} + ids + QStringList{spread.result};
    if (spread.target)
        headings << "hit";
    // A row's cells come one after another, and share one shot.
    return {headings, std::ssize(shots.results),
            [ids, shots, launcher = Launcher(scenario, spread), loaded = qsizetype{-1}](qsizetype row,
                                                                                        qsizetype column) mutable {
                if (std::exchange(loaded, row) != row)
                    launcher.load(static_cast<int>(row));
                if (column <= ids.size())
                    return column == 0 ? static_cast<double>(row + 1) : launcher.shot().value(ids[column - 1]);
                return column == ids.size() + 1 ? shots.results[row] : shots.hits[row] ? 1.0 : 0.0;
            }};
}

} // namespace arcwise
