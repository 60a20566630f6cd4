// The drag model: the projectile with air resistance, wind and spin.
//
// Coordinates: x is horizontal and y is up, with the launch and the ground of projectile.cpp.
// Variables: mass m, diameter d, cross-section S = πd²/4, air density ρ, drag coefficient C or linear coefficient b,
// horizontal wind w, and spin ω (positive anticlockwise). u = v − (w, 0) is the velocity relative to the air.
//
// Equations: m·dv/dt = (0, −mg) + F_d + F_L, where
//     F_d = −½ρCS·|u|·u (quadratic law) or F_d = −b·u (linear law),
//     F_L = ½ρC_L·S·|u|·(−u_y, u_x)·sign ω, with C_L = 1/(2.32 + 0.4·|u|/(½d·|ω|)).
// Without spin, the linear law and the case g = 0 have closed forms. air_path.cpp integrates all other cases
// numerically. The apex and the landing are found as roots.
#include "models/thrown/drag.h"

#include "models/shared/steppers.h"
#include "models/thrown/bouncing.h"
#include "models/thrown/projectile.h"
#include "numerics/roots.h"

namespace arcwise::drag {
using namespace thrown;
namespace {

/// The first time that the path comes down through the ground.
std::optional<double> findLanding(const Launch& launch, const AirPath& path) {
    if (!launch.grounded)
        return {};
    if (launch.landsAtOnce())
        return 0;
    const auto clearance = [&](double t) { return launch.clearance(path.at(t).position); };
    for (size_t i = 1; i < path.knots.size(); ++i) {
        const State& from = path.knots[i - 1];
        const State& to = path.knots[i];
        Sample a{from.t, launch.clearance(from.position)};
        Sample b{to.t, launch.clearance(to.position)};
        const bool rises = launch.climb(from.velocity) > 0;
        if (rises && b.y > 0)
            continue;
        // A small hop or a graze can fit between two knots, so keep only the part in which the clearance falls.
        if (rises != (launch.climb(to.velocity) > 0)) {
            const double turn = rootBetween([&](double t) { return launch.climb(path.at(t).velocity); }, from.t, to.t);
            (rises ? a : b) = Sample{turn, clearance(turn)};
        }
        if (a.y >= 0 && b.y <= 0 && b.y < a.y)
            return rootBetween(clearance, a, b);
    }
    return {};
}

std::optional<double> findApexTime(const AirPath& path) {
    const auto falling = std::ranges::find_if(path.knots, [](const State& state) { return state.velocity.y <= 0; });
    if (falling == path.knots.end())
        return {};
    if (falling == path.knots.begin())
        return 0;
    const State& rising = *(falling - 1);
    return rootBetween([&](double t) { return path.at(t).velocity.y; }, Sample{rising.t, rising.velocity.y},
                       Sample{falling->t, falling->velocity.y});
}

/// The time of the highest point, unless that is the end. Lift can make the body rise more than once, or after a dip.
std::optional<double> findHighest(const AirPath& path, double end) {
    State highest = path.knots[0];
    for (size_t i = 1; i < path.knots.size() && path.knots[i - 1].t < end; ++i)
        if (path.knots[i - 1].velocity.y > 0 && path.knots[i].velocity.y <= 0)
            if (const State top = path.at(
                    rootBetween([&](double t) { return path.at(t).velocity.y; }, path.knots[i - 1].t, path.knots[i].t));
                top.t <= end && top.position.y > highest.position.y)
                highest = top;
    return path.at(end).position.y > highest.position.y ? std::nullopt : std::optional(highest.t);
}

/// The path length from the knots alone, with no further evaluations. Empty if they are too far apart for accuracy.
std::optional<double> lengthOverKnots(const AirPath& path, double end) {
    // The trapezoid rule with its end correction, whose error goes as the fifth power of the step.
    const auto piece = [](const State& from, const State& to) {
        const double step = to.t - from.t;
        const double first = length(from.velocity);
        const double last = length(to.velocity);
        const double bend = dot(from.velocity, from.acceleration) / first - dot(to.velocity, to.acceleration) / last;
        return step * ((first + last) / 2 + step * bend / 12);
    };
    double total = 0;
    double errorEstimate = 0;
    // Richardson extrapolation: comparing two steps with one over the same interval estimates the error.
    const auto add = [&](const State& from, const State& middle, const State& to) {
        const double share = (middle.t - from.t) / (to.t - from.t);
        const double errorFraction = share * squared(squared(share)) + (1 - share) * squared(squared(1 - share));
        const double both = piece(from, middle) + piece(middle, to);
        const double correction = (both - piece(from, to)) * errorFraction / (1 - errorFraction);
        total += both + correction;
        // Where the body nearly stops, its speed has a kink and the error estimate is invalid.
        const bool smooth = length(middle.acceleration) * (to.t - from.t) < 0.3 * length(middle.velocity);
        errorEstimate += smooth ? std::abs(correction) : kInfinity;
    };
    const std::vector<State>& knots = path.knots;
    size_t i = 0;
    for (; i + 2 < knots.size() && knots[i + 2].t < end; i += 2)
        add(knots[i], knots[i + 1], knots[i + 2]);
    add(knots[i], path.at((knots[i].t + end) / 2), path.at(end));
    return errorEstimate < 1e-8 * total ? std::optional(total) : std::nullopt;
}

double pathLength(const AirPath& path, double turn, double end) {
    if (const std::optional<double> quick = lengthOverKnots(path, end))
        return *quick;
    const auto speed = [&](double t) { return length(path.at(t).velocity); };
    // Integrate piecewise, so that the quadrature misses neither the kink at the apex nor a brief initial transient.
    double total = 0;
    double from = 0;
    while (from < end) {
        const double to = std::min({end, std::max(8 * from, 2 * path.timeScale), from < turn ? turn : end});
        total += integral(speed, from, to);
        from = to;
    }
    return total;
}

Expected<Motion> solveInAir(const Values& values) {
    const Air air = airOf(values);
    if (air.isVacuum()) {
        Motion motion = projectile::solveInVacuum(values);
        motion.results.emplace_back();
        motion.notes << ModelTr::tr("Without air resistance there is no terminal speed.");
        return motion;
    }
    const Launch launch(values);
    const bool windLifts = launch.climb({air.wind, 0}) > 0;
    bool above = launch.clearance(launch.position) >= 0;
    int lateSteps = 0;
    const auto done = [&](const State& state) {
        if (!launch.grounded || (air.lifts() && state.t >= values[Duration] && ++lateSteps > kMostLateSteps))
            return state.t >= values[Duration];
        const bool wasAbove = std::exchange(above, above || launch.clearance(state.position) >= 0);
        const bool sunk = state.t > 0 && launch.clearance(state.position) < 0;
        return sunk && (wasAbove || (state.t >= values[Duration] && launch.climb(state.velocity) < 0 && !windLifts &&
                                     air.wind * launch.incline == 0));
    };
    const std::optional<AirPath> path = followThroughAir(air, launch.position, launch.velocity, done);
    if (!path)
        return tooExtreme();
    Flight flight{path->at, findLanding(launch, *path), findApexTime(*path), {}};
    if (air.gravity == 0 && launch.velocity.y > 0)
        flight.apexTime.reset();
    if (air.lifts())
        flight.apexTime = findHighest(*path, flight.landing.value_or(values[Duration]));
    flight.lengthUntil = [&](double t) { return pathLength(*path, flight.apexTime.value_or(0), t); };
    Motion motion = motionOf(values, flight);
    const bool drags = air.quadratic > 0 || air.linear > 0;
    motion.results.emplace_back(drags ? std::optional(air.terminalSpeed()) : std::nullopt);
    if (!drags)
        motion.notes << ModelTr::tr("Without air resistance there is no terminal speed.");
    if (air.lifts())
        motion.asides << ModelTr::tr(
            "The lift coefficient is an empirical formula for baseballs, and is used here for all balls.");
    return motion;
}

/// The International Standard Atmosphere, below 11 km.
double densityAt(double altitude) {
    return roundedToFigures(1.225 * std::pow(1 - 0.0065 * altitude / 288.15, 4.25588), 4);
}

std::vector<Preset> airPresets() {
    const auto body = [](const Label& label, double mass, double diameter, double coefficient, double speed,
                         double angle, double height, Thing thing) {
        return Preset{ModelTr::trLabel("Object"),
                      label,
                      {{Mass, mass},
                       {Diameter, diameter},
                       {DragCoefficient, coefficient},
                       {Law, 0},
                       {Spin, 0},
                       {Speed, speed},
                       {Angle, angle},
                       {Height, height}},
                      Setting::Field,
                      thing};
    };
    const auto air = [](const Label& label, double altitude) {
        return Preset{ModelTr::trLabel("Air"), label, {{AirDensity, densityAt(altitude)}}};
    };
    const auto wind = [](const Label& label, double speed) {
        return Preset{ModelTr::trLabel("Wind"), label, {{Wind, speed}}};
    };
    const auto spinning = [](Preset ball, const Label& label, double turnsAMinute, double speed, double angle) {
        ball.group = ModelTr::trLabel("With spin");
        ball.label = label;
        ball.values.insert(ball.values.end(), {{Spin, turnsAMinute * kPi / 30}, {Speed, speed}, {Angle, angle}});
        return ball;
    };
    const Preset baseball = body(ModelTr::trLabel("Baseball"), 0.145, 0.074, 0.35, 40, 35, 1, Thing::Baseball);
    const Preset golf = body(ModelTr::trLabel("Golf ball"), 0.0459, 0.0427, 0.25, 50, 25, 0, Thing::GolfBall);
    const Preset tennis = body(ModelTr::trLabel("Tennis ball"), 0.057, 0.067, 0.55, 28, 12, 1, Thing::TennisBall);
    const Preset football = body(ModelTr::trLabel("Football"), 0.43, 0.22, 0.25, 26, 22, 0, Thing::Football);
    return {baseball,
            golf,
            tennis,
            football,
            body(ModelTr::trLabel("Table-tennis ball"), 0.0027, 0.04, 0.5, 12, 35, 1, Thing::Ball),
            body(ModelTr::trLabel("Basketball"), 0.62, 0.24, 0.54, 9, 52, 2, Thing::Basketball),
            body(ModelTr::trLabel("Shot put"), 7.26, 0.12, 0.47, 13.5, 38, 2.1, Thing::Ball),
            body(ModelTr::trLabel("Skydiver"), 80, 0.8, 0.9, 40, 0, 1000, Thing::Skydiver),
            spinning(baseball, ModelTr::trLabel("Baseball, backspin"), 1800, 44, 28),
            spinning(golf, ModelTr::trLabel("Golf drive, backspin"), 2700, 70, 11),
            spinning(tennis, ModelTr::trLabel("Tennis, topspin"), -2400, 28, 12),
            spinning(football, ModelTr::trLabel("Free kick, topspin"), -480, 26, 22),
            air(ModelTr::trLabel("Sea level"), 0),
            air(ModelTr::trLabel("Denver (1,600 m)"), 1600),
            air(ModelTr::trLabel("Lhasa (3,650 m)"), 3650),
            air(ModelTr::trLabel("Everest (8,849 m)"), 8849),
            wind(ModelTr::trLabel("No wind"), 0),
            wind(ModelTr::trLabel("Headwind"), -10),
            wind(ModelTr::trLabel("Tailwind"), 10)};
}

Starter typedForm(const Run& run) {
    const Air air = airOf(run.values());
    const QString across = air.wind == 0 ? "vx" : "(vx − w)";
    const QString speed = air.quadratic == 0 ? "" : air.wind == 0 ? "v " : "√((vx − w)² + vy²) ";

    QStringList equations{"ax = −k " + speed + across + (air.lifts() ? " − c vy" : ""),
                          "ay = −g − k " + speed + "vy" + (air.lifts() ? " + c " + across : ""), "vx0 = v₀ cos θ",
                          "vy0 = v₀ sin θ"};
    if (air.lifts())
        equations << "c = q s u / (2.32 |s| + 0.4u)" << "u = √(" + across + "² + vy²)";
    Starter starter = typedLaunch(run, equations);
    starter.values.insert({{"k", air.quadratic + air.linear}, {"w", air.wind}, {"q", air.lifting}, {"s", air.rim}});
    return starter;
}

Scene sceneInAir(const Run& run) {
    Scene scene = thrown::scene(run);
    const Motion vacuum = projectile::solveInVacuum(run.values());
    Mark path{.shape = Shape::Line,
              .hue = Hue::Muted,
              .caption = {.text = ModelTr::tr("no air resistance")},
              .dash = 2,
              .layer = "vacuum"};
    for (const double t : evenGrid({0, vacuum.duration}, 64))
        path.points.push_back(vacuum.at(t).position);
    // Framing a much longer vacuum path would shrink the real one to a speck.
    path.framed = vacuum.result(PathLength) < 6 * run.motion.result(PathLength);
    // The vacuum path ignores surfaces, so it is left out when there are any.
    if (isFinite(path.points.back()) && run.scenario.surfaces.isEmpty())
        scene.add(path);
    if (const double wind = run.values()[Wind]; wind != 0) {
        const Vec3 place = run.motion.at(run.motion.result(ApexTime)).position * 0.5 +
                           run.motion.at(run.motion.duration).position * 0.5;
        scene.add({.shape = Shape::Vector,
                   .points = {place, {wind, 0}},
                   .hue = Hue::Other,
                   .caption = {"w", wind, Unit::Speed, ModelTr::tr("wind")},
                   .quantity = "wind",
                   .vectorUnit = Unit::Speed});
    }
    return scene;
}

std::vector<Parameter> airParameters() {
    return {numberParameter({.id = "diameter",
                             .symbol = "d",
                             .unit = Unit::Metre,
                             .label = ModelTr::trLabel("Diameter"),
                             .hue = Hue::Other,
                             .primary = true,
                             .initial = 0.074,
                             .domain = {0, 1e4},
                             .slider = {0.01, 1},
                             .logarithmic = true}),
            numberParameter({.id = "drag_coefficient",
                             .symbol = "C",
                             .label = ModelTr::trLabel("Drag coefficient"),
                             .hue = Hue::Other,
                             .initial = 0.35,
                             .domain = {0, 1e3},
                             .slider = {0, 2}}),
            numberParameter({.id = "air_density",
                             .symbol = "ρ",
                             .unit = Unit::Density,
                             .label = ModelTr::trLabel("Air density"),
                             .hue = Hue::Other,
                             .initial = 1.225,
                             .domain = {0, 1e5},
                             .slider = {0, 2}}),
            numberParameter({.id = "wind",
                             .symbol = "w",
                             .unit = Unit::Speed,
                             .label = ModelTr::trLabel("Wind"),
                             .hue = Hue::Other,
                             .role = Role::Wind,
                             .domain = {-1e4, 1e4},
                             .slider = {-30, 30}}),
            choiceParameter("law", ModelTr::trLabel("Drag law"),
                            {{"quadratic", ModelTr::trLabel("Proportional to v²")},
                             {"linear", ModelTr::trLabel("Proportional to v")}}),
            numberParameter({.id = "linear_coefficient",
                             .symbol = "b",
                             .unit = Unit::MassRate,
                             .label = ModelTr::trLabel("Linear drag coefficient"),
                             .hue = Hue::Other,
                             .primary = true,
                             .initial = 0.03,
                             .domain = {0, 1e9},
                             .slider = {0.001, 1},
                             .logarithmic = true}),
            numberParameter({.id = "spin",
                             .symbol = "ω",
                             .unit = Unit::AngularSpeed,
                             .label = ModelTr::trLabel("Spin"),
                             .hue = Hue::Angle,
                             .role = Role::Spin,
                             .domain = {-1e5, 1e5},
                             .slider = {-400, 400}})};
}

/// The free-body diagram, and the ball's rotation.
Scene forcesInAir(const Run& run, const State& state) {
    Scene scene = sceneAt(run, state);
    const Values& values = run.values();
    const Air air = airOf(values);
    const Vec3 relative = state.velocity - Vec3{air.wind, 0};
    scene.add(forceMark(state, air.dragOn(relative) * values[Mass], "F_d", Hue::Other,
                        "diameter drag_coefficient air_density linear_coefficient"));
    if (air.lifts())
        scene.add(forceMark(state, air.liftOn(relative) * values[Mass], "F_L", Hue::Angle, "spin"));
    // A screen cannot show more than a few turns a second, so a faster spin is drawn slower.
    constexpr double fastest = 4 * kPi;
    if (values[Spin] != 0)
        scene.bodies[0].turn =
            fastest * values[Spin] / (fastest + std::abs(values[Spin])) * (state.t - run.motion.start);
    return scene;
}

} // namespace

bool isQuadratic(const Values& values) {
    return values[Law] == 0;
}

Air airOf(const Values& values) {
    const double area = kPi * squared(values[Diameter]) / 4;
    const bool quadratic = isQuadratic(values);
    return {.gravity = values[Gravity],
            .quadratic = quadratic ? values[AirDensity] * values[DragCoefficient] * area / (2 * values[Mass]) : 0,
            .linear = quadratic ? 0 : values[LinearCoefficient] / values[Mass],
            .wind = values[Wind],
            .lifting = values[AirDensity] * area / (2 * values[Mass]),
            .rim = values[Diameter] / 2 * values[Spin]};
}

Model model() {
    Model model = declare();
    model.id = "drag";
    model.name = ModelTr::trLabel("Air resistance");
    model.summary = ModelTr::trLabel("A projectile with air resistance");
    std::vector<Parameter>& parameters = model.parameters;
    const std::vector<Parameter> own = airParameters();
    parameters.insert(parameters.end(), own.begin(), own.end());
    parameters[DragCoefficient].applies = isQuadratic;
    parameters[Diameter].applies =
        parameters[AirDensity].applies = [](const Values& values) { return isQuadratic(values) || values[Spin] != 0; };
    parameters[LinearCoefficient].applies = std::not_fn(isQuadratic);
    parameters[Speed].initial = 30;
    parameters[Mass].initial = 0.145;
    parameters[Mass].primary = true;
    parameters[Height].primary = parameters[Gravity].primary = false;
    model.results.push_back(
        primaryResult("terminal_speed", "v_∞", Unit::Speed, ModelTr::trLabel("Terminal speed"), Hue::Velocity));
    const std::vector<Preset> presets = airPresets();
    model.display.presets.insert(model.display.presets.begin(), presets.begin(), presets.end());
    model.display.layers.push_back({"vacuum", ModelTr::trLabel("Trajectory without air resistance"), true});
    model.abilities.shortcuts = stepperShortcuts([](const State& state, const Values& values) {
        return airOf(values).acceleration(state.velocity - Vec3{values[Wind], 0});
    });
    model.abilities.fitting = fitting();
    model.abilities.brush = Brush{.launch = [](ParticleLaunch& touch) -> Brush::Settings {
        // An unreachable landing height has the effect of no ground.
        return {{LandingHeight, 1e9},
                {Gravity, 3},
                {Diameter, 0.55 * std::sqrt(touch.strength)},
                {Speed, touch.around(6)},
                {Angle, touch.random.between(-180, 180)}};
    }};
    model.solve = solveInAir;
    model.derive = derive;
    model.abilities.asTyped = typedForm;
    model.display.scene = sceneInAir;
    model.display.sceneAt = forcesInAir;
    addGeometricChannels(model);
    addBouncing(model, airOf);
    return model;
}

const bool added = addModel(20, model);

} // namespace arcwise::drag
