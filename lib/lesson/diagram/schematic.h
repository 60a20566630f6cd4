// What a diagram that is not to scale shows in place of the true motion.
#pragma once

#include "lesson/diagram/annotations.h"

#include <map>

namespace arcwise {

/// The slide's wall, or else its target.
struct Obstacle {
    Vec3 foot;
    Vec3 top;
    bool isWall;
};

std::optional<Obstacle> obstacleOn(const Slide& slide, const Scenario& scenario);
/// The velocity that the parameters give, even if the body bounces at once.
Vec3 launchVelocityOf(const Scenario& scenario);

struct Schematic {
    /// A throw of the same kind as the true one, such as one upwards from a cliff. Its values are always the same for
    /// that kind, so nothing about the true one can be measured from it.
    Run standIn;
    /// For each true time at which something is attached, the stand-in's time.
    std::map<double, double> times = {};
    std::optional<Obstacle> obstacle = {};
    /// The stand-in's time at which the drawn path ends.
    double pathEnd = kInfinity;

    /// Empty for a time after the first flight.
    std::optional<State> stateFor(double trueTime) const;
};

/// Fails with the reason if the slide has something that such a diagram cannot show.
Expected<Schematic> schematicOf(const Slide& slide, const Run& run);

} // namespace arcwise
