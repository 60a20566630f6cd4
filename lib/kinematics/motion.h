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
namespace graphs {
struct Analysis;
}

/// A whole solved motion. Nothing about it depends on how it is later sampled.
struct Motion {
    Path path;
    double duration = 0;
    Ending ending = Ending::TimeLimit;
    std::vector<Event> events = {};
    /// In the order of the model's declarations. The reason for a missing result is in `notes` or `asides`.
    std::vector<std::optional<double>> results = {};
    QStringList notes = {};
    /// The shortest period of oscillation, from which samplers choose their step.
    double cycle = kInfinity;
    /// The start time. `duration` is the end time on the same clock.
    double start = 0;
    /// The times, in order, at which the velocity jumps. At such a time the path gives the state after the jump.
    std::vector<double> breaks = {};
    /// A diverging motion is drawn only up to this time, so that its beginning stays visible.
    double drawnUntil = kInfinity;
    /// Reasons for missing results that are obvious on the stage, but that command-line output must state.
    QStringList asides = {};
    /// A thrown body's impacts. The last one may end the motion.
    std::vector<Impact> impacts = {};
    /// The flight up to the first impact. Set only if the motion continues after it, or if it is not with the ground.
    std::shared_ptr<const Motion> firstFlight = {};
    /// With several bodies: all of them, this one first, and the closest approach of the first two.
    std::vector<std::shared_ptr<const Companion>> bodies = {};
    std::optional<Meeting> meeting = {};
    /// The indices of results to show by default for this motion, besides the primary ones.
    std::vector<int> featured = {};
    /// For the graph of a function, in which nothing moves: t stands for its variable, over the range of its table.
    std::shared_ptr<const graphs::Analysis> graph = {};

    /// The part that the model's derivation describes.
    const Motion& derivedPart() const { return firstFlight ? *firstFlight : *this; }

    /// The state at t, which is clamped to the motion's time span.
    State at(double t) const;
    double result(int index) const { return results[index].value_or(0); }
};

QString endingId(Ending ending);
QString eventLabel(Event::Kind kind);

/// Whether the acceleration is constant and vertical between these times.
bool fallsFreely(const Path& path, double from, double to);

} // namespace arcwise
