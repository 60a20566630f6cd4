// Optional abilities that a model can declare. Each enables the tools that depend on it.
#pragma once

#include "base/random.h"
#include "formula/derivation.h"
#include "kinematics/motion.h"
#include "model/inverse.h"
#include "model/parameter.h"

namespace arcwise {

struct Model;
struct Run;
struct Scenario;

struct Fitting {
    /// The quantities that the fit varies, which need not be model parameters. Each `initial` is the scenario's value.
    /// The fit uses the launch and gravity roles to make its initial guess.
    std::function<std::vector<Parameter>(const Scenario&)> quantities;
    /// The indices of the parameters that the other functions treat as fixed inputs.
    std::vector<int> conditions = {};
    /// The path up to the time `end`, ignoring the ground. Empty if these values cannot be solved.
    std::function<std::optional<Path>(const Scenario&, const Values& fitted, double end)> path;
    /// Returns the scenario that produces the fitted path.
    std::function<Scenario(const Scenario&, const Values& fitted)> adopt;
    /// Further conditions that matter only in some cases. Optional.
    std::function<std::vector<int>(const Scenario&)> moreConditions = {};
};

/// A Fitting that varies the parameters `fitted`, out of `count` in all, using the model's own `solve`.
Fitting fitByParameters(const std::vector<int>& fitted, int count);

/// The definition of a model that the user has typed.
struct EquationSet {
    /// The user's settings for one letter. Anything left unset is inferred.
    struct Slider {
        std::optional<Interval> range = {};
        std::optional<Unit> unit = {};

        friend bool operator==(const Slider&, const Slider&) = default;
    };

    enum class Kind { Motion, Graph };

    QStringList equations;
    QMap<QString, Slider> sliders = {};
    Kind kind = Kind::Motion;

    friend bool operator==(const EquationSet&, const EquationSet&) = default;
};

/// Example equations to start from, with values for their letters.
struct Starter {
    QString label;
    EquationSet equationSet;
    QMap<QString, double> values;
};

/// The inputs for launching one particle of a brush.
struct ParticleLaunch {
    double strength;
    double spread;
    /// Relative to the centre of attraction.
    Vec3 start;
    Random random;

    /// A random value near `middle`, scattered according to `spread`.
    double around(double middle) { return middle * std::exp(spread * random.between(-0.8, 0.8)); }
    double eitherSign() { return random.below(2) == 0 ? 1 : -1; }
};

struct Brush {
    using Settings = std::vector<std::pair<int, double>>;

    /// The particles are attracted to a centre that the user moves. They start at `ParticleLaunch::start`.
    bool aboutCentre = false;
    /// Returns the particle's parameters. Saved paintings depend on the order in which it draws random numbers.
    std::function<Settings(ParticleLaunch&)> launch;
    /// Overrides the model's name.
    Label name = {};
};

/// The approximate motion that a shortcut produces.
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
    /// Declares the variant of the model for two or three bodies. Optional.
    Model (*declareMultiBody)(const Model& alone, int count) = nullptr;
};

/// The body moves over a straight ground, defined by the roles GroundLevel and GroundSlope.
struct GroundAbility {
    /// As `Model::solve`, with collisions against solid lines. Optional.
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

/// A common student mistake, which marking uses to explain a wrong answer.
struct TypicalMistake {
    enum class Kind { SineForCosine, Radians, HeightForgotten, HalfTheFlight, WholeFlight };

    Kind kind;
    /// The scenario that the student has in effect solved. Optional.
    std::function<Scenario(const Scenario&)> scenario = {};
    /// The student's answer, for a mistake that is made in the last line. Optional.
    std::function<std::optional<double>(const AskedValue&)> answer = {};
};

using QuickResult = double (*)(const Values&);

/// Every ability is optional.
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
    /// Returns a fast function for one result, for use over many shots, or null. That function gives NaN if the result
    /// does not exist.
    std::function<QuickResult(int result)> quickResult;

    bool meetsSurfaces() const { return ground && ground->solveAmong; }
};

} // namespace arcwise
