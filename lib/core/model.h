// What a model declares, from which its sliders, charts, tools and files all follow.
#pragma once

#include "core/abilities.h"
#include "core/inverse.h"
#include "core/motion.h"
#include "core/quantity.h"
#include "core/scene.h"
#include "formula/derivation.h"

#include <memory>

namespace arcwise {

struct Run;

/// A quantity that varies along the motion.
struct Channel : Quantity {
    std::function<double(const State&, const Values&)> value;
};

/// A chart against t that the model offers.
struct ChartKind {
    QString id;
    QString label;
    QStringList channels;
    bool primary = false;
};

struct Preset {
    QString group;
    QString label;
    std::vector<std::pair<int, double>> values;
    /// The scene that goes with the values, and where its hoop, goal or monkey is.
    std::optional<Setting> setting = {};
    std::optional<Thing> thing = {};
    std::optional<Vec3> target = {};
};

/// Marks that the user can switch on and off.
struct Layer {
    QString id;
    QString label;
    bool primary = false;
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
    QString label;
    /// Shortcuts that declare the same option id share its value.
    std::vector<Parameter> options;
    std::function<Ghost(const Run&, const Values& options)> follow;
};

/// What a press on the scene does away from every handle.
struct PointerMode {
    /// Passed to `drag` as the handle.
    QString id;
    QString label;
    /// The handle whose plane or sphere the press lands on.
    QString surface;
    /// Follows a held button with the clock at zero; otherwise a click acts and then plays the motion.
    bool carries = false;
};

using QuickResult = double (*)(const Values&);

/// Declarations and pure functions. Everything that the program shows of a model comes from here.
struct Model {
    QString id;
    QString name;
    QString summary;
    std::vector<Parameter> parameters;
    std::vector<Channel> channels;
    std::vector<Quantity> results;
    std::vector<ChartKind> charts;
    std::vector<Preset> presets;
    std::vector<Layer> layers;
    std::vector<Shortcut> shortcuts;
    std::vector<PointerMode> pointerModes;
    bool spatial = false;
    /// Is launched over a ground, so targets and walls apply. Its parameters' roles say which is which.
    bool thrown = false;

    /// Receives values within their domains.
    std::function<Expected<Motion>(const Values&)> solve;
    std::function<Derivation(const Run&)> derive;
    /// What stands still, without the path.
    std::function<Scene(const Run&)> scene;
    /// What moves, the body first. Without it the body is a ball.
    std::function<Scene(const Run&, const State&)> sceneAt;
    /// The values after a handle is brought to `point`, while the body is at `now`.
    std::function<Values(const QString& handle, Vec3 point, Values values, const State& now)> drag;
    /// The algebra that leads to a solved problem's answer; empty where there is none. Optional.
    std::function<Derivation(const Run&, const Inverse&)> work;

    std::optional<Fitting> fitting = {};
    std::optional<Brush> brush = {};
    /// Set by `shareModel`.
    std::weak_ptr<const Model> self = {};
    /// The symbols that a suvat class writes otherwise.
    QMap<QString, QString> suvat = {};

    std::vector<Alias> aliases = {};
    /// For a model of the user's own.
    std::optional<Recipe> recipe = {};
    /// The same motion as equations that the user can change. Optional.
    std::function<Starter(const Run&)> asTyped = {};
    /// As `solve`, with solid lines in the way. Optional.
    std::function<Expected<Motion>(const Values&, const Surfaces&)> solveAmong = {};
    /// For many shots in a row: a quick way to one result, which is not a number where there is none. It may be null.
    std::function<QuickResult(int result)> quickResult = {};
    /// In a model of several bodies: the model of one, and how many there are.
    const Model* alone = nullptr;
    int bodyCount = 1;

    /// The parameter or the alias with this id, or null.
    const Parameter* settable(const QString& id) const;
    /// The declaration that plays a role, or null.
    const Parameter* parameter(Role role) const;
    const Quantity* result(Role role) const;
    const Channel* channel(Role role) const;
    /// The id of whichever of those plays it, or an empty one.
    QString idOf(Role role) const;
};

/// The parameters, and then the aliases.
std::vector<Parameter> settables(const Model& model);
/// The ids of those that are measures, and not choices or counts.
QStringList numericParameters(const Model& model);

/// The format with the letters that its manner has for this model. Typed equations are always in metres.
Format letteredFor(const Model& model, Format format);

using SharedModel = std::shared_ptr<const Model>;

/// A model made at run time. It lives as long as any scenario, exhibit or view uses it.
SharedModel shareModel(Model model);
/// Keeps a shared model alive. Any other is only pointed to, and must outlive the pointer.
SharedModel hold(const Model& model);

} // namespace arcwise
