// A model's declarations, from which its sliders, charts, tools and files are generated.
#pragma once

#include "model/abilities.h"

#include <memory>

namespace arcwise {

/// Another way to give some of a model's parameters, as the launch's components give its speed and angle.
struct Alias : Parameter {
    /// The ids of those parameters.
    QStringList standsFor;
    std::function<double(const Values&)> get;
    /// The model's other aliases keep their values.
    std::function<void(Values&, double)> set;
};

/// Two parameters or aliases that can be given together, as in velocity=3i+5j.
struct VectorInput : Quantity {
    std::array<QString, 2> components;
};

/// A quantity that varies along the motion.
struct Channel : Quantity {
    std::function<double(const State&, const Values&)> value;
};

/// What a chart plots.
struct ChartKind {
    QString id;
    Label label;
    QStringList channels;
    bool primary = false;
    /// The channel on the horizontal axis. Empty for t.
    QString against = {};
};

struct Preset {
    Label group;
    Label label;
    std::vector<std::pair<int, double>> values;
    /// The scenery that goes with the values, and the position of its hoop, goal or monkey.
    std::optional<Setting> setting = {};
    std::optional<Thing> thing = {};
    std::optional<Vec3> target = {};
};

/// Marks that the user can switch on and off.
struct Layer {
    QString id;
    Label label;
    bool primary = false;
    /// It shows the state at the cursor, so playback pauses at each moment that the slide asks about.
    bool isReadAtCursor = false;
};

/// What a mouse press on the stage does when it hits no handle.
struct PointerMode {
    /// Passed to `drag` as the handle.
    QString id;
    Label label;
    /// The handle whose plane or sphere the press lands on.
    QString surface;
    /// If true, it follows a drag with the clock at zero. If false, a click applies it and then plays the motion.
    bool carries = false;
};

/// How a model appears: on the stage, in the charts and in the menus.
struct ModelDisplay {
    /// The static part of the scene, without the path.
    std::function<Scene(const Run&)> scene;
    /// The moving part of the scene, with the body first. If it is not set, the body is drawn as a ball.
    std::function<Scene(const Run&, const State&)> sceneAt;
    /// The parameter values after a handle is dragged to `point` while the body is in the state `now`.
    std::function<Values(const QString& handle, Vec3 point, Values values, const State& now)> drag;
    /// For a model with no path: how a pinned run is drawn beside the main one. The first line takes the run's name.
    std::function<Scene(const Run& pinned, const Run& main)> pinnedScene;
    /// The equations as a textbook prints them. A question states them with numbers in place of the letters.
    std::function<QStringList(const Scenario&, const Format&, bool withNumbers)> statedEquations;
    /// A result as a fraction or a surd, if it is one and its decimal is only approximate.
    std::function<std::optional<Expr>(const Run&, size_t result)> exactResult;
    std::vector<PointerMode> pointerModes;
    std::vector<Layer> layers;
    std::vector<ChartKind> charts;
    std::vector<Preset> presets;
    /// The symbols that suvat notation writes differently.
    QMap<QString, QString> suvat;
};

struct Model;

/// What a model was made from, if it is not a built-in one.
struct ModelOrigin {
    /// The user's own equations.
    std::optional<EquationSet> equationSet;
    /// How many of the parameters, from the first, are letters in those equations.
    int letterCount = 0;
    /// For a model of several bodies: the single-body model, and the number of bodies.
    const Model* alone = nullptr;
    int bodyCount = 1;
};

/// Declarations and pure functions. Everything that the program shows of a model comes from here.
struct Model : std::enable_shared_from_this<Model> {
    QString id;
    Label name;
    Label summary;
    /// In three dimensions.
    bool spatial = false;

    std::vector<Parameter> parameters;
    std::vector<Alias> aliases;
    std::vector<VectorInput> vectors;
    std::vector<Channel> channels;
    std::vector<Quantity> results;
    /// Receives values within their domains.
    std::function<Expected<Motion>(const Values&)> solve;
    std::function<Derivation(const Run&)> derive;

    ModelDisplay display;
    Abilities abilities;
    ModelOrigin origin;

    /// The graph of a function, which has no units and no time.
    bool isGraph() const { return origin.equationSet && origin.equationSet->kind == EquationSet::Kind::Graph; }
    /// The parameter or the alias with this id, or null.
    const Parameter* settable(const QString& id) const;
    /// The declaration that has a role, or null.
    const Parameter* parameter(Role role) const;
    const Quantity* result(Role role) const;
    const Channel* channel(Role role) const;
    /// The id of the parameter, result or channel with this role, or an empty string.
    QString idOf(Role role) const;
};

/// Whether their runs can be drawn together.
inline bool shareAStage(const Model& a, const Model& b) {
    return a.spatial == b.spatial && a.isGraph() == b.isGraph();
}
/// What the horizontal or the vertical axis of a 2D stage measures.
Quantity stageQuantity(const Model& model, Axis axis);
/// The parameters, and then the aliases.
std::vector<Parameter> settables(const Model& model);
/// The ids of the continuous parameters and aliases, leaving out choices and counts.
QStringList numericParameters(const Model& model);

/// The format with this model's symbols for the chosen notation. Typed equations always use metric units.
Format formatForModel(const Model& model, Format format);

using SharedModel = std::shared_ptr<const Model>;

/// Shares ownership of a model made with `std::make_shared`. Any other model must outlive the pointer.
SharedModel hold(const Model& model);

} // namespace arcwise
