// A solved motion: its states, events and results.
#pragma once

#include "base/geometry.h"

#include <QStringList>

#include <functional>
#include <memory>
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
    enum class Kind { Apex, Landing, Arrival, Collision, Periapsis, Apoapsis, Rest, Closest, Hit };

    Kind kind;
    double t;
};

struct Impact {
    State before;
    /// Points to the side that the body is on.
    Vec3 normal;
    bool onGround = true;
};

/// Where two bodies come closest while both are in flight.
struct Meeting {
    double t = 0;
    double distance = 0;
    /// 1 or −1, by the side on which one passes the other.
    double side = 1;
    bool hit = false;
};

struct Companion;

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
    /// Of a thrown body. The last may be its end.
    std::vector<Impact> impacts = {};
    /// The flight to the first impact, where more follows or that is not on the ground.
    std::shared_ptr<const Motion> firstFlight = {};
    /// Where there are several bodies: each of them, this one first, and the meeting of the first two.
    std::vector<std::shared_ptr<const Companion>> bodies = {};
    std::optional<Meeting> meeting = {};
    /// The results that matter in this case, beyond those that are always shown first.
    std::vector<int> featured = {};

    /// The part that the model's derivation describes.
    const Motion& derivedPart() const { return firstFlight ? *firstFlight : *this; }

    /// The state at t, held at the start and the end.
    State at(double t) const;
    double result(int index) const { return results[index].value_or(0); }
};

QString endingId(Ending ending);
QString eventLabel(Event::Kind kind);

/// Whether only a steady downward pull acts between these times.
bool fallsFreely(const Path& path, double from, double to);

} // namespace arcwise
