// A solved motion: its states, events and results.
#pragma once

#include "core/geometry.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace arcwise {

struct State {
    double t = 0;
    Vec3 position = {};
    Vec3 velocity = {};
    Vec3 acceleration = {};
};

using Path = std::function<State(double t)>;

enum class Ending { Landed, Arrived, Collided, TimeLimit, Undefined };

struct Event {
    enum class Kind { Apex, Landing, Arrival, Collision, Periapsis, Apoapsis };

    Kind kind;
    double t;
};

/// A whole solved motion. Nothing about it depends on how it is later sampled.
struct Motion {
    Path path;
    double duration = 0;
    Ending ending = Ending::TimeLimit;
    std::vector<Event> events = {};
    /// In the order of the model's declarations. A missing one has its reason among the notes.
    std::vector<std::optional<double>> results = {};
    QStringList notes = {};
    /// The shortest time in which the motion swings back and forth; it tells samplers how finely to look.
    double cycle = kInfinity;
    /// When it begins. `duration` is when it ends, on the same clock.
    double start = 0;
    /// The times, in order, at which the velocity jumps. At such a time the path gives the state after the jump.
    std::vector<double> breaks = {};
    /// A motion that runs away is drawn only this far, so that its beginning can still be seen.
    double drawnUntil = kInfinity;
    /// Reasons for missing results that a script needs, and that a class can see for itself.
    QStringList asides = {};

    /// The state at t, held at the start and the end.
    State at(double t) const;
    double result(int index) const { return results[index].value_or(0); }
};

QString endingId(Ending ending);
QString eventLabel(Event::Kind kind);

/// Whether only a steady downward pull acts between these times.
bool fallsFreely(const Path& path, double from, double to);

} // namespace arcwise
