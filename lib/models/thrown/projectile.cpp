// The projectile model: a point mass under uniform gravity, with no air.
//
// Coordinates: x is horizontal and y is up. The ground is the line y = y_L + (x − x₀)·tan α.
// Variables: launch point (x₀, y₀), launch speed v₀, launch angle θ from +x, launcher velocity (u_x, u_y), gravity g.
// The mass changes only the weight and the energies.
//
// Equations, all in closed form:
//     v₀x = v₀·cos θ + u_x        x = x₀ + v₀x·t
//     v₀y = v₀·sin θ + u_y        y = y₀ + v₀y·t − ½gt²
// The flight time T is the later root of (y₀ − y_L) + (v₀y − v₀x·tan α)·T − ½gT² = 0.
// throw.cpp declares the parameters and results, and bouncing.cpp continues the motion past the first impact.
#include "models/thrown/projectile.h"

#include "models/shared/steppers.h"
#include "models/thrown/bouncing.h"
#include "models/thrown/vector_triangle.h"

namespace arcwise::projectile {
using namespace thrown;
namespace {

/// The later root of clearance + climb·t − ½gt² = 0, in the form that avoids cancellation.
std::optional<double> landingTime(const Launch& launch, double gravity) {
    if (!launch.grounded)
        return {};
    if (launch.landsAtOnce())
        return 0;
    const double clearance = launch.clearance(launch.position);
    const double climb = launch.climb(launch.velocity);
    const double discriminant = difference(climb * climb, -2 * gravity * clearance);
    if (discriminant < 0)
        return {};
    if (climb > 0)
        return gravity > 0 ? std::optional((climb + std::sqrt(discriminant)) / gravity) : std::nullopt;
    if (clearance < 0 || discriminant == 0)
        return {};
    return 2 * clearance / (std::sqrt(discriminant) - climb);
}

/// The arc length over a time in which the vertical velocity goes from `from` to `to` without changing sign.
double monotonicArcLength(double across, double from, double to, double time) {
    const double first = std::hypot(across, from);
    const double last = std::hypot(across, to);
    if (time <= 0 || first == last)
        return first * time;
    const double straight = (from + to) * (across * across + from * from + to * to) / (from * first + to * last);
    if (across == 0)
        return time * straight / 2;
    const double ratio = (from + to) / (from * last + to * first);
    const double bend = (from - to) * ratio;
    return time * (straight + across * across * ratio * std::asinh(bend) / bend) / 2;
}

/// The flight time and the range. Unlike `landingTime` it does not treat exact angles specially, which would triple the
/// cost.
std::pair<double, double> quickLanding(const Values& values) {
    const double angle = radians(values[Angle]);
    const Vec3 velocity{values[Speed] * std::cos(angle) + values[LauncherVx],
                        values[Speed] * std::sin(angle) + values[LauncherVy]};
    const double clearance = values[Height] - values[LandingHeight];
    const double climb = values[Slope] == 0 ? velocity.y : velocity.y - velocity.x * std::tan(radians(values[Slope]));
    const double root = std::sqrt(climb * climb + 2 * values[Gravity] * clearance);
    double time = climb > 0 ? (climb + root) / values[Gravity] : clearance == 0 ? 0 : 2 * clearance / (root - climb);
    if (!(time >= 0 && time < kInfinity) || !hasGround(values))
        time = std::nan("");
    return {time, velocity.x * time};
}

QuickResult quickResult(int result) {
    if (result == FlightTime)
        return [](const Values& values) { return quickLanding(values).first; };
    return result == Range ? +[](const Values& values) { return quickLanding(values).second; } : nullptr;
}

std::vector<Preset> scenePresets() {
    const auto scene = [](const Label& label, Setting setting, double speed, double angle, double height,
                          std::optional<Vec3> target = {}, double carried = 0) {
        return Preset{.group = ModelTr::trLabel("Scenes"),
                      .label = label,
                      .values = {{Speed, speed},
                                 {Angle, angle},
                                 {Height, height},
                                 {Gravity, setting == Setting::Moon ? 1.62 : 9.81},
                                 {X0, 0},
                                 {LandingHeight, 0},
                                 {Slope, 0},
                                 {LauncherVx, carried},
                                 {LauncherVy, 0}},
                      .setting = setting,
                      .target = target};
    };
    return {scene(ModelTr::trLabel("A cannon on a field"), Setting::Field, 20, 45, 0),
            scene(ModelTr::trLabel("From a cliff"), Setting::Cliff, 15, 30, 25),
            scene(ModelTr::trLabel("Off a table"), Setting::Table, 3, 0, 0.8),
            scene(ModelTr::trLabel("A free throw"), Setting::Court, 7.2, 55, 2.1, Vec3{4.2, kHoopHeight}),
            scene(ModelTr::trLabel("A shot at goal"), Setting::Goal, 16, 30, 0, Vec3{19, 1.5}),
            scene(ModelTr::trLabel("The monkey and the hunter"), Setting::Monkey, 20, 30, 0, Vec3{18, 12}),
            scene(ModelTr::trLabel("Thrown vertically on a train"), Setting::Train, 8, 90, 1.4, {}, 7),
            scene(ModelTr::trLabel("A parcel dropped from a plane"), Setting::Plane, 35, 0, 60),
            scene(ModelTr::trLabel("On the Moon"), Setting::Moon, 10, 45, 0)};
}

} // namespace

Motion solveInVacuum(const Values& values) {
    const Launch launch(values);
    const double gravity = values[Gravity];
    const Vec3 start = launch.position;
    const Vec3 velocity = launch.velocity;
    Flight flight;
    flight.path = [=](double t) {
        return State{t,
                     {start.x + velocity.x * t, start.y + (velocity.y - gravity * t / 2) * t},
                     {velocity.x, difference(velocity.y, gravity * t)},
                     {0, -gravity}};
    };
    flight.landing = landingTime(launch, gravity);
    if (velocity.y <= 0)
        flight.apexTime = 0;
    else if (gravity > 0)
        flight.apexTime = velocity.y / gravity;
    flight.lengthUntil = [&](double t) {
        const double rising = std::min(t, flight.apexTime.value_or(t));
        const double top = flight.path(rising).velocity.y;
        return monotonicArcLength(velocity.x, velocity.y, top, rising) +
               monotonicArcLength(velocity.x, top, flight.path(t).velocity.y, t - rising);
    };
    return motionOf(values, flight);
}

Model model() {
    Model model = declare();
    model.id = "projectile";
    model.name = ModelTr::trLabel("Projectile");
    model.summary = ModelTr::trLabel("A particle moving freely under gravity");
    model.abilities.shortcuts =
        stepperShortcuts([](const State&, const Values& values) { return Vec3{0, -values[Gravity]}; });
    const std::vector<Preset> scenes = scenePresets();
    model.display.presets.insert(model.display.presets.end(), scenes.begin(), scenes.end());
    model.solve = solveInVacuum;
    model.derive = derive;
    model.abilities.solveByAlgebra = deriveInverse;
    model.abilities.asTyped = [](const Run& run) {
        return typedLaunch(
            run, {run.values()[X0] == 0 ? "x = v₀ t cos θ" : "x = x₀ + v₀ t cos θ", "y = y₀ + v₀ t sin θ − ½gt²"});
    };
    model.abilities.quickResult = quickResult;
    model.abilities.brush = Brush{
        .launch = [](ParticleLaunch& touch) -> Brush::Settings {
            return {{Ground, 1},
                    {Gravity, 6},
                    {Speed, 7 * std::sqrt(touch.strength) * std::exp(touch.spread * touch.random.between(-0.25, 0.25))},
                    {Angle, 90 + 40 * touch.spread * touch.random.between(-1, 1)}};
        },
        .name = ModelTr::trLabel("Fountain")};
    addGeometricChannels(model);
    addVectorTriangle(model);
    addBouncing(model, [](const Values& values) { return Air{values[Gravity]}; });
    return model;
}

const bool added = addModel(10, model);

} // namespace arcwise::projectile
