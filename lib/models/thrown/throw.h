// What the projectile and drag models share: the launch, the ground, and the results of a flight.
#pragma once

#include "models/shared/common.h"

namespace arcwise::thrown {

enum ParameterIndex {
    Speed,
    Angle,
    Height,
    Gravity,
    X0,
    LandingHeight,
    Slope,
    LauncherVx,
    LauncherVy,
    Mass,
    Duration,
    Ground,
    Restitution,
    Bounces,
    RestitutionAlong,
    ParameterCount
};

inline bool hasGround(const Values& values) {
    return values[Ground] == 0;
}

enum ResultIndex {
    FlightTime,
    Range,
    SlopeRange,
    ApexTime,
    ApexX,
    ApexHeight,
    ImpactSpeed,
    ImpactAngle,
    PathLength,
    ResultCount
};

enum FittedIndex { FittedX, FittedHeight, FittedSpeed, FittedAngle, FittedGravity, FittedCount };

/// The launch state, and the ground line y = landing_height + (x − x0)·incline.
struct Launch {
    explicit Launch(const Values& values);

    double groundAt(double x) const { return groundHeight + (x - position.x) * incline; }
    double clearance(Vec3 point) const { return point.y - groundAt(point.x); }
    /// The rate at which this velocity increases the clearance.
    double climb(Vec3 of) const { return difference(of.y, of.x * incline); }
    bool landsAtOnce() const { return grounded && clearance(position) == 0 && climb(velocity) <= 0; }

    Vec3 position;
    Vec3 velocity;
    double groundHeight;
    double incline;
    bool grounded;
};

struct Flight {
    Path path;
    std::optional<double> landing;
    /// The time at which the body stops rising, if it ever does.
    std::optional<double> apexTime;
    std::function<double(double t)> lengthUntil;
};

/// The shared declarations. The caller adds the model's name, `solve` and `derive`.
Model declare();
/// Adds the distance from the launch point, the radius of curvature and the angular momentum. Call it after the
/// model's own channels, which keep their columns in a table.
void addGeometricChannels(Model& model);
/// The given equations, with the launch as the values of their letters. Their ground can only be y = 0.
Starter typedLaunch(const Run& run, const QStringList& equations);
/// Fits the launch and g in a vacuum. It accepts a negative g, so that an upside-down film can be detected.
Fitting fitting();
std::vector<TypicalMistake> typicalMistakes();

Motion motionOf(const Values& values, const Flight& flight);
Scene scene(const Run& run);
/// Adds the step that gives v₀x and v₀y, unless the launch is along an axis. Returns them, with a plain 0 for one that
/// is zero.
std::pair<Expr, Expr> splitVelocity(Working& working, const Values& values);
/// Adds the step that takes the landing and the apex from the solver. A `vertical` flight omits the range.
void addSolvedLanding(Working& w, bool vertical);
Scene sceneAt(const Run& run, const State& state);
Values dragThrow(const QString& handle, Vec3 point, Values values, const State& now);

} // namespace arcwise::thrown
