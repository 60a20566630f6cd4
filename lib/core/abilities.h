// What a model can declare beyond its motion: how it is fitted to measurements, and how it paints.
#pragma once

#include "core/motion.h"
#include "core/quantity.h"
#include "core/random.h"

namespace arcwise {

struct Run;
struct Scenario;

struct Fitting {
    /// What the fit varies, which need not be the model's parameters. Each `initial` is the scenario's own value.
    /// The roles of a launch and of gravity let the fit guess where to start.
    std::function<std::vector<Parameter>(const Scenario&)> quantities;
    /// The parameters that the other functions read as given.
    std::vector<int> conditions = {};
    /// The path up to the time `end`, with no ground in its way. None for values that cannot be followed.
    std::function<std::optional<Path>(const Scenario&, const Values& fitted, double end)> path;
    /// The scenario that has the fitted path.
    std::function<Scenario(const Scenario&, const Values& fitted)> adopt;
    /// Further conditions that matter only in some cases. Optional.
    std::function<std::vector<int>(const Scenario&)> moreConditions = {};
};

/// Fits these of a model's `count` parameters with the model's own `solve`.
Fitting fitByParameters(const std::vector<int>& fitted, int count);

/// Another way to give some of a model's parameters, as the launch's components give its speed and angle.
struct Alias : Parameter {
    /// The ids of those parameters.
    QStringList standsFor;
    std::function<double(const Values&)> get;
    /// The model's other aliases keep their values.
    std::function<void(Values&, double)> set;
};

/// All that a model of the user's own is made from.
struct Recipe {
    /// What the user has said of a letter. The rest is guessed.
    struct Slider {
        std::optional<Interval> range = {};
        std::optional<Unit> unit = {};

        friend bool operator==(const Slider&, const Slider&) = default;
    };

    QStringList equations;
    QMap<QString, Slider> sliders = {};

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Equations to begin from, with values for their letters.
struct Starter {
    QString label;
    Recipe recipe;
    QMap<QString, double> values;
};

/// The letting go of one particle of a brush.
struct BrushTouch {
    double strength;
    double spread;
    /// From the centre of the pull.
    Vec3 start;
    Random random;

    /// A value scattered by the spread.
    double around(double middle) { return middle * std::exp(spread * random.between(-0.8, 0.8)); }
    double eitherSign() { return random.below(2) == 0 ? 1 : -1; }
};

struct Brush {
    using Settings = std::vector<std::pair<int, double>>;

    /// Its particles are pulled towards a centre that the painter moves. They start at `BrushTouch::start`.
    bool aboutCentre = false;
    /// The particle's parameters. Saved paintings rest on the order in which it draws its random numbers.
    std::function<Settings(BrushTouch&)> launch;
    /// In place of the model's.
    QString name = {};
};

} // namespace arcwise
