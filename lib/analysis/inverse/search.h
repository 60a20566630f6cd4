// The parts of the search for a problem's unknowns.
#pragma once

#include "analysis/goals.h"
#include "numerics/least_squares.h"
#include "numerics/roots.h"

namespace arcwise::search {

/// A goal is met when its residual (its "miss") is this small.
inline constexpr double kTolerance = 2e-11;
/// Where a result ceases to exist the residual grows as a square root, so only half the digits can be reached.
inline constexpr double kEdgeTolerance = 5e-7;

/// A parameter being sought, and where to look for it.
struct Unknown {
    QString id;
    Interval range;
    Interval slider;
    bool logarithmic = false;
    bool isAngle = false;
    /// Periodic over a full turn. Its range may run past 180°.
    bool wraps = false;

    Scenario set(const Scenario& scenario, double value) const;
    /// Even over the slider, and in growing steps from there to the ends of its range. A `sparse` one takes longer
    /// steps.
    std::vector<double> grid(int pieces, bool sparse = false) const;
    /// This unknown without the extremes of its range, which are slow to solve and seldom intended.
    Unknown nearby() const;
    /// To and from a scale on which 1 is a large move, whatever the size of the value.
    double eased(double value) const;
    double fromEased(double eased) const;
};

Unknown unknownFor(const Scenario& scenario, const Inverse& inverse, const QString& id);

/// A goal, ready to be measured against many runs.
struct Fact {
    /// Which moment counts, where a state's condition holds more than once.
    enum class Moment { First, Last, Nearest };

    Goal goal;
    Unit unit = Unit::None;
    std::optional<Expr> formula = {};
    /// The magnitude by which the residual is normalised.
    double scale = 1;
    /// Some goal asks for a flight of no length.
    bool mayBeInstant = false;
    Moment moment = Moment::Nearest;

    /// The residual, which is zero where the goal is met. For an extreme, the value to maximise.
    std::optional<double> missOn(const Run& run) const;
    std::optional<double> missOn(const Scenario& scenario) const;
    /// What the run has in place of the goal's value, and what it should have.
    std::optional<std::pair<double, double>> sidesOn(const Run& run) const;
};

using Facts = std::vector<Fact>;
using Unknowns = std::vector<Unknown>;

Facts factsOf(const Scenario& scenario, const Inverse& inverse);
/// The facts once for each choice of moments. Each choice makes the misses smooth along another branch.
std::vector<Facts> branchesOf(const Facts& facts, const Model& model);

struct Found {
    std::vector<Scenario> solutions = {};
    std::optional<Scenario> nearest = {};
    double nearestMiss = kInfinity;
    /// Underdetermined: a whole interval of values fits equally well.
    bool loose = false;
    /// The id of an unknown in which the requested extreme is unbounded.
    QString endless = {};
};

/// `fineness` multiplies the number of values that are tried first.
Found findOne(const Scenario& scenario, const Unknown& unknown, const Fact& fact, double fineness = 1);
Found findSeveral(const Scenario& scenario, const Unknowns& unknowns, const Facts& facts, double fineness = 1);
/// The solution close to the scenario's own values, if there is one.
std::optional<Scenario> solutionNear(const Scenario& scenario, const Unknowns& unknowns, const Facts& facts);
/// Optimises `extreme` subject to the other facts.
Found findExtreme(const Scenario& scenario, const Unknowns& unknowns, const Facts& others, const Fact& extreme);
bool isSameSolution(const Scenario& a, const Scenario& b, const Unknowns& unknowns, double within);

} // namespace arcwise::search
