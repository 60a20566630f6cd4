// A scenario (a model with values), and solving it into a run.
#pragma once

#include "model/model.h"

#include <memory>

namespace arcwise {

inline constexpr int kMostSurfaces = 20;
inline constexpr int kMostSurfacePoints = 200;

/// A model and all of its values.
struct Scenario {
    const Model* model = nullptr;
    Values values = {};
    /// Keeps a model that was made at run time alive.
    SharedModel owner = model ? hold(*model) : nullptr;
    /// Only for a model that supports collisions with surfaces.
    Surfaces surfaces = {};

    friend bool operator==(const Scenario& a, const Scenario& b) {
        // QList's operator== compares bits, which would make −0 differ from 0.
        return a.model == b.model && std::ranges::equal(a.values, b.values) && a.surfaces == b.surfaces;
    }

    /// `has`, `value` and `with` also accept the ids of aliases.
    bool has(const QString& id) const { return model->settable(id) != nullptr; }
    /// Zero for a parameter that the model lacks.
    double value(const QString& id) const;
    /// Unchanged if the model lacks the parameter.
    Scenario with(const QString& id, double value) const;
    Scenario with(const Preset& preset) const;
    /// The same by role.
    double value(Role role) const;
    Scenario with(Role role, double value) const;
    bool hasGround() const { return value(Role::Ground) == 0; }
    Vec3 start() const { return {value(Role::StartX), value(Role::StartY)}; }
};

/// A scenario and its motion.
struct Run {
    Scenario scenario;
    Motion motion;
    /// How its derivation is to be written.
    WorkingStyle style = {};

    const Model& model() const { return *scenario.model; }
    const Values& values() const { return scenario.values; }
    double channel(int index, const State& state) const { return model().channels[index].value(state, values()) + 0.0; }
    std::optional<double> result(const QString& id) const;
    Run withStyle(const WorkingStyle& other) const { return {scenario, motion, other}; }
};

/// One of several bodies.
struct Companion {
    /// The body's run as if it were alone and launched at t = 0.
    Run run;
    double delay = 0;
    QString letter = {};
    Hue hue = Hue::Ink;
};

using SharedRun = std::shared_ptr<const Run>;

Scenario defaultScenario(const Model& model);
/// The height of the ground under x, for a model that has a ground.
double groundHeight(const Scenario& scenario, double x);
/// Replaces each assignment of a vector by those of its components.
Expected<QStringList> withVectorsResolved(const Model& model, const QStringList& assignments);
/// Applies NAME=VALUE assignments. If an alias is given, the others in its group default to zero, and the parameters
/// that they stand for must not be given too.
Failure assignAll(Scenario& scenario, const QStringList& typed);
/// Rejects too many surfaces or points, a surface without two distinct points, and one that is too far away.
Failure checkSurfaces(const Surfaces& surfaces);
/// Checks every value and solves. The motion that it returns contains only finite numbers.
Expected<Run> solve(const Scenario& scenario);

} // namespace arcwise
