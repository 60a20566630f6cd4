// The part that all thrown models share.
#pragma once

#include "models/shared/common.h"

/// What `projectile` and `drag` share: the launch, the ground, and the results of a flight.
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

/// The launch as seen from the ground line y = landing_height + (x − x0)·incline.
struct Launch {
    explicit Launch(const Values& values);

    double groundAt(double x) const { return groundHeight + (x - position.x) * incline; }
    double clearance(Vec3 point) const { return point.y - groundAt(point.x); }
    /// How fast a velocity carries a point away from the ground.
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
    /// When the body stops rising, if it ever does.
    std::optional<double> turn;
    std::function<double(double t)> lengthUntil;
};

/// Everything but the functions `solve` and `derive`.
Model declare();
/// The launch as the letters of typed equations, whose ground can only be y = 0.
Starter typedLaunch(const Run& run, const QStringList& equations);
/// The launch and g, with no air. It follows a negative g too, so that a film that is upside down can be told.
Fitting fitting();
std::vector<TypicalMistake> typicalMistakes();

Motion motionOf(const Values& values, const Flight& flight);
Scene scene(const Run& run);
/// The step that gives v₀x and v₀y, unless the launch is along an axis. Returns them, with a plain 0 for one that is
/// zero.
std::pair<Expr, Expr> splitVelocity(Working& working, const Values& values);
/// The step that takes the landing and the apex from the solver. A `vertical` flight has no range to tell.
void addSolvedLanding(Working& w, bool vertical);
Scene sceneAt(const Run& run, const State& state);
Values dragThrow(const QString& handle, Vec3 point, Values values, const State& now);

} // namespace arcwise::thrown
