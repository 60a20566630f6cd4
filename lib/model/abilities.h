// What a model can declare beyond its motion. Each ability brings the tools that need it.
#pragma once

#include "base/random.h"
#include "formula/derivation.h"
#include "kinematics/motion.h"
#include "model/inverse.h"
#include "model/parameter.h"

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

/// All that a model of the user's own is made from.
struct EquationSet {
    /// What the user has said of a letter. The rest is guessed.
    struct Slider {
        std::optional<Interval> range = {};
        std::optional<Unit> unit = {};

        friend bool operator==(const Slider&, const Slider&) = default;
    };

    QStringList equations;
    QMap<QString, Slider> sliders = {};

    friend bool operator==(const EquationSet&, const EquationSet&) = default;
};

/// Equations to begin from, with values for their letters.
struct Starter {
    QString label;
    EquationSet equationSet;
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
    Label name = {};
};

/// What a shortcut does instead of the exact motion.
struct Ghost {
    struct Pose {
        double t;
        Body body;
        double error;
    };

    std::vector<Pose> poses = {};
    /// What `Pose::error` measures.
    Quantity error = {};
    std::vector<std::pair<Quantity, double>> figures = {};
    QString note = {};
    Derivation rule = {};
    std::vector<Mark> marks = {};
};

/// A way in which games approximate the motion.
struct Shortcut {
    QString id;
    Label label;
    /// Shortcuts that declare the same option id share its value.
    std::vector<Parameter> options;
    std::function<Ghost(const Run&, const Values& options)> follow;
};

/// The body is launched into uniform gravity. Targets, walls, observers and the envelope then apply.
/// The model needs parameters with the roles LaunchSpeed and LaunchAngle, and a channel with the role X.
struct LaunchAbility {
    /// Its first parameters are those of `thrown::ParameterIndex`, so that `withBodies` can add further bodies.
    bool takesBodies = false;
};

/// The body moves over a straight ground, which the roles GroundLevel and GroundSlope place.
struct GroundAbility {
    /// As `Model::solve`, with solid lines in the way. Optional.
    std::function<Expected<Motion>(const Values&, const Surfaces&)> solveAmong = {};
};

/// A value that a question asks for, with its right answer.
struct AskedValue {
    const Run& run;
    const Quantity& quantity;
    /// For a state: the channel that picks the moment, and its value there.
    const std::optional<Quantity>& at;
    double atValue;
    double truth;
};

/// A mistake that students often make with a model, by which marking explains a wrong answer.
struct TypicalMistake {
    enum class Kind { SineForCosine, Radians, HeightForgotten, HalfTheFlight, WholeFlight };

    Kind kind;
    /// The scenario that the student has in effect solved. Optional.
    std::function<Scenario(const Scenario&)> scenario = {};
    /// The answer that she gets, if the mistake is made in the last line. Optional.
    std::function<std::optional<double>(const AskedValue&)> answer = {};
};

using QuickResult = double (*)(const Values&);

/// Each is optional.
struct Abilities {
    std::optional<LaunchAbility> launch;
    std::optional<GroundAbility> ground;
    std::optional<Fitting> fitting;
    std::optional<Brush> brush;
    std::vector<Shortcut> shortcuts;
    std::vector<TypicalMistake> mistakes;
    /// The algebra that leads to a solved problem's answer; empty where there is none.
    std::function<Derivation(const Run&, const Inverse&)> solveByAlgebra;
    /// The same motion as equations that the user can change.
    std::function<Starter(const Run&)> asTyped;
    /// For a scatter of many shots: a quick way to one result, which is NaN where there is none. It may be null.
    std::function<QuickResult(int result)> quickResult;

    bool meetsSurfaces() const { return ground && ground->solveAmong; }
};

} // namespace arcwise
