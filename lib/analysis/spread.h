// Monte Carlo shots with normally distributed parameters, and the statistics of a result.
#pragma once

#include "analysis/value_table.h"

#include <QMap>

namespace arcwise {

inline constexpr int kMostShots = 10'000'000;

struct Spread {
    /// The standard deviation of each parameter that varies.
    QMap<QString, double> deviations = {};
    QString result = {};
    int count = 0;
    quint64 seed = 1;
    /// A shot that passes within `reach` of this point hits.
    std::optional<Vec3> target = {};
    double reach = 0;

    friend bool operator==(const Spread&, const Spread&) = default;
};

/// The shots so far. More can be added, and are the same as if all had been fired at once.
struct Shots {
    /// Not a number for a shot with a value outside its domain, or with no such result.
    std::vector<double> results = {};
    /// Empty without a target.
    std::vector<bool> hits = {};
};

struct Statistics {
    /// The number of shots that have the result.
    int count = 0;
    double mean = 0;
    /// The sample standard deviation (divided by n − 1). None for a single shot.
    std::optional<double> deviation = {};
    std::array<double, 3> quartiles = {};

    std::optional<double> standardError() const {
        return deviation ? std::optional(*deviation / std::sqrt(count)) : std::nullopt;
    }
};

/// The effect of one parameter's spread on the result, from the first and second derivatives at its mean.
struct Influence {
    QString id;
    /// The slope times σ.
    double first;
    /// The second derivative times σ².
    double second;
};

/// The standard deviation of a parameter, as a quantity of its own.
Quantity deviationOf(const Parameter& parameter);
Failure checkSpread(const Model& model, const Spread& spread);
/// Fires until there are `count` in all, or until a stop is requested. The spread has been checked.
/// `solved` is given each shot that needed a whole run, with its number.
void fire(const Scenario& scenario, const Spread& spread, int count, Shots& shots,
          const std::function<void(int, Run)>& solved = {});
/// The scenarios of these shots, in order. Their values may be outside the domains.
std::vector<Scenario> shotScenarios(const Scenario& scenario, const Spread& spread, int first, int count);
/// None if no shot has the result.
std::optional<Statistics> statisticsOf(const std::vector<double>& results);
/// None if the scenario itself lacks the result.
std::optional<std::vector<Influence>> influencesOn(const Scenario& scenario, const Spread& spread);
/// By first-order propagation.
double predictedDeviation(const std::vector<Influence>& influences);
/// A row for each shot, in SI and degrees, under a header of ids.
ValueTable shotsTable(const Scenario& scenario, const Spread& spread, const Shots& shots);
Derivation deriveSpread(const Run& run, const Spread& spread, const std::vector<Influence>& influences,
                        const std::optional<Statistics>& seen);

} // namespace arcwise
