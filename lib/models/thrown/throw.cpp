#include "models/thrown/throw.h"

#include "models/shared/shared_steps.h"
#include "models/thrown/bodies.h"

namespace arcwise::thrown {
namespace {

std::vector<Parameter> throwParameters() {
    constexpr Interval velocity{-1e8, 1e8};
    return {launchSpeedParameter(20, 50),
            launchAngleParameter(45),
            coordinateParameter("height", "y_0", ModelTr::trLabel("Launch height"), Axis::Vertical, 0, {0, 50},
                                Role::StartY),
            numberParameter({.id = "gravity",
                             .symbol = "g",
                             .unit = Unit::Acceleration,
                             .label = ModelTr::trLabel("Gravity"),
                             .hue = Hue::Force,
                             .primary = true,
                             .role = Role::Gravity,
                             .initial = 9.81,
                             .domain = {0, 1e18},
                             .slider = {1, 25}}),
            coordinateParameter("x0", "x_0", ModelTr::trLabel("Initial x position"), Axis::Horizontal, 0, {-50, 50},
                                Role::StartX),
            coordinateParameter("landing_height", "y_L", ModelTr::trLabel("Landing height"), Axis::Vertical, 0,
                                {-50, 50}, Role::GroundLevel),
            numberParameter({.id = "slope",
                             .symbol = "α",
                             .unit = Unit::Degree,
                             .label = ModelTr::trLabel("Angle of the slope"),
                             .hue = Hue::Other,
                             .role = Role::GroundSlope,
                             .domain = {-89.9, 89.9},
                             .slider = {-60, 60}}),
            numberParameter({.id = "launcher_vx",
                             .symbol = "u_x",
                             .unit = Unit::Speed,
                             .label = ModelTr::trLabel("Launcher's horizontal velocity"),
                             .hue = Hue::Horizontal,
                             .axis = Axis::Horizontal,
                             .role = Role::CarrierVx,
                             .domain = velocity,
                             .slider = {-30, 30}}),
            numberParameter({.id = "launcher_vy",
                             .symbol = "u_y",
                             .unit = Unit::Speed,
                             .label = ModelTr::trLabel("Launcher's vertical velocity"),
                             .hue = Hue::Vertical,
                             .axis = Axis::Vertical,
                             .role = Role::CarrierVy,
                             .domain = velocity,
                             .slider = {-30, 30}}),
            massParameter(1),
            durationParameter(5, 30),
            groundParameter(),
            numberParameter({.id = "restitution",
                             .symbol = "e",
                             .label = ModelTr::trLabel("Coefficient of restitution"),
                             .hue = Hue::Other,
                             .role = Role::Restitution,
                             .domain = {0, 1},
                             .slider = {0, 1}}),
            numberParameter({.id = "bounces",
                             .symbol = "N",
                             .label = ModelTr::trLabel("Maximum number of bounces"),
                             .hue = Hue::Other,
                             .role = Role::Bounces,
                             .initial = 100,
                             .domain = {0, 1000},
                             .slider = {0, 100}}),
            numberParameter({.id = "restitution_along",
                             .symbol = "e_t",
                             .label = ModelTr::trLabel("Fraction of the speed along the surface that is kept"),
                             .hue = Hue::Other,
                             .role = Role::RestitutionAlong,
                             .initial = 1,
                             .domain = {0, 1},
                             .slider = {0, 1}})};
}

Alias launchComponent(const Quantity& quantity, double Vec3::* part) {
    return {{quantity, 0, {-1e8, 1e8}, {-50, 50}},
            {"speed", "angle"},
            [part](const Values& values) { return polar(values[Speed], values[Angle]).*part + 0.0; },
            [part](Values& values, double value) {
                Vec3 velocity = polar(values[Speed], values[Angle]);
                velocity.*part = value;
                // The conversion to polar form and back leaves rounding error, which would spoil a 5-12-13 triangle.
                values[Speed] = roundedToFigures(length(velocity), 15);
                values[Angle] = atan2Degrees(velocity.y, velocity.x);
            }};
}

std::vector<Quantity> throwResults() {
    return {primaryResult("flight_time", "T", Unit::Second, ModelTr::trLabel("Time of flight"), Hue::Ink, Axis::None,
                          Role::FlightTime),
            primaryResult("range", "R", Unit::Metre, ModelTr::trLabel("Range"), Hue::Horizontal, Axis::Horizontal,
                          Role::Range),
            {.id = "slope_range",
             .symbol = "R_s",
             .unit = Unit::Metre,
             .label = ModelTr::trLabel("Range along the slope"),
             .hue = Hue::Other,
             .role = Role::SlopeRange},
            primaryResult("apex_time", "t_H", Unit::Second, ModelTr::trLabel("Time to highest point"), Hue::Ink,
                          Axis::None, Role::ApexTime),
            {.id = "apex_x",
             .symbol = "x_H",
             .unit = Unit::Metre,
             .label = ModelTr::trLabel("Horizontal position at maximum height"),
             .hue = Hue::Horizontal,
             .axis = Axis::Horizontal,
             .role = Role::ApexX},
            primaryResult("apex_height", "H", Unit::Metre, ModelTr::trLabel("Maximum height"), Hue::Vertical,
                          Axis::Vertical, Role::ApexHeight),
            primaryResult("impact_speed", "v_T", Unit::Speed, ModelTr::trLabel("Impact speed"), Hue::Velocity,
                          Axis::None, Role::ImpactSpeed),
            primaryResult("impact_angle", "θ_T", Unit::Degree, ModelTr::trLabel("Impact angle"), Hue::Angle, Axis::None,
                          Role::ImpactAngle),
            {"path_length", "s", Unit::Metre, ModelTr::trLabel("Distance travelled"), Hue::Ink, Axis::None, false,
             Role::PathLength}};
}

std::vector<Preset> gravityPresets() {
    const auto on = [](const Label& label, double gravity) {
        return Preset{ModelTr::trLabel("Gravity"), label, {{Gravity, gravity}}};
    };
    return {on(ModelTr::trLabel("Earth (9.81)"), 9.81),
            on(ModelTr::trLabel("Earth (9.8)"), 9.8),
            on(ModelTr::trLabel("Earth (10)"), 10),
            Preset{ModelTr::trLabel("Gravity"), ModelTr::trLabel("Moon"), {{Gravity, 1.62}}, Setting::Moon},
            on(ModelTr::trLabel("Mars"), 3.71),
            on(ModelTr::trLabel("Jupiter"), 24.79)};
}

} // namespace

Launch::Launch(const Values& values)
    : position{values[X0], values[Height]}, groundHeight(values[LandingHeight]), incline(tanDegrees(values[Slope])),
      grounded(hasGround(values)) {
    const Vec3 own = polar(values[Speed], values[Angle]);
    velocity = {difference(own.x, -values[LauncherVx]), difference(own.y, -values[LauncherVy])};
}

Fitting fitting() {
    Fitting free = fitByParameters({X0, Height, Speed, Angle, Gravity}, ParameterCount);
    free.conditions.clear();
    free.path = [](const Scenario&, const Values& fitted, double) -> std::optional<Path> {
        const Vec3 start{fitted[FittedX], fitted[FittedHeight]};
        const Vec3 velocity = polar(fitted[FittedSpeed], fitted[FittedAngle]);
        const Vec3 fall{0, -fitted[FittedGravity]};
        return [=](double t) { return State{t, start + (velocity + fall * (t / 2)) * t, velocity + fall * t, fall}; };
    };
    free.adopt = [launched = free.adopt](const Scenario& scenario, const Values& fitted) {
        return launched(scenario, fitted).with(Role::CarrierVx, 0).with(Role::CarrierVy, 0);
    };
    return free;
}

Model declare() {
    Model model;
    model.abilities.launch = LaunchAbility{declareMultiBody};
    model.abilities.ground = GroundAbility{};
    model.abilities.mistakes = typicalMistakes();
    model.abilities.fitting = fitting();
    model.display.suvat = {{"v_0", "u"},
                           {"*v_0", "*u"},
                           {"θ", "α"},
                           {"v_0x", "u_x"},
                           {"v_0y", "u_y"},
                           {"θ_1", "α_1"},
                           {"θ_2", "α_2"},
                           {"θ_3", "α_3"},
                           {"θ_T", "α_T"},
                           // Suvat notation needs the letters α, u and s, so the quantities that have them take others.
                           {"α", "β"},
                           {"u", "c"},
                           {"u_x", "c_x"},
                           {"u_y", "c_y"},
                           {"s", "L"},
                           {"*u", "*v_air"},
                           {"u_0", "u_air"}};
    model.parameters = throwParameters();
    model.parameters[Angle].domain = {-180, 180};
    model.parameters[Angle].slider = {-90, 90};
    model.parameters[Height].primary = true;
    model.parameters[Mass].domain.low = 1e-31;
    model.parameters[LandingHeight].applies = model.parameters[Slope].applies = hasGround;
    model.parameters[Bounces].whole = true;
    model.parameters[RestitutionAlong].isRarelyStated = true;
    model.parameters[Bounces].applies =
        model.parameters[RestitutionAlong].applies = [](const Values& values) { return values[Restitution] > 0; };
    model.aliases = {launchComponent({"vx0", "v_0x", Unit::Speed, ModelTr::trLabel("Initial horizontal velocity"),
                                      Hue::Horizontal, Axis::Horizontal},
                                     &Vec3::x),
                     launchComponent({"vy0", "v_0y", Unit::Speed, ModelTr::trLabel("Initial vertical velocity"),
                                      Hue::Vertical, Axis::Vertical},
                                     &Vec3::y)};
    model.vectors = {
        {{"velocity", "*v_0", Unit::Speed, ModelTr::trLabel("Initial velocity"), Hue::Velocity}, {"vx0", "vy0"}},
        {{"position", "*r_0", Unit::Metre, ModelTr::trLabel("Initial position"), Hue::Other}, {"x0", "height"}}};
    model.results = throwResults();
    model.display.presets = gravityPresets();
    declarePlanar(model, Mass, [](const State& state, const Values& values) {
        return values[Mass] * values[Gravity] * state.position.y;
    });
    model.channels.push_back(directionChannel());
    model.display.scene = scene;
    model.display.sceneAt = sceneAt;
    model.display.drag = dragThrow;
    return model;
}

void addGeometricChannels(Model& model) {
    model.channels.insert(model.channels.end(),
                          {{{.id = "displacement",
                             .symbol = "r",
                             .unit = Unit::Metre,
                             .label = ModelTr::trLabel("Distance from the launch point"),
                             .hue = Hue::Other,
                             .role = Role::Displacement},
                            [](const State& state, const Values& values) {
                                return length(difference(state.position, {values[X0], values[Height]}));
                            }},
                           {{.id = "curvature_radius",
                             .symbol = "r_c",
                             .unit = Unit::Metre,
                             .label = ModelTr::trLabel("Radius of curvature"),
                             .hue = Hue::Force,
                             .role = Role::CurvatureRadius},
                            [](const State& state, const Values&) {
                                // A straight path has none.
                                const double turning = difference(state.velocity.x * state.acceleration.y,
                                                                  state.velocity.y * state.acceleration.x);
                                const double radius = std::pow(length(state.velocity), 3) / std::abs(turning);
                                return radius < 1e100 ? radius : std::nan("");
                            }},
                           {{.id = "angular_momentum",
                             .symbol = "L_O",
                             .unit = Unit::AngularMomentum,
                             .label = ModelTr::trLabel("Angular momentum about the origin"),
                             .hue = Hue::Angle,
                             .role = Role::AngularMomentum},
                            [](const State& state, const Values& values) {
                                return values[Mass] * difference(state.position.x * state.velocity.y,
                                                                 state.position.y * state.velocity.x);
                            }}});
}

Starter typedLaunch(const Run& run, const QStringList& equations) {
    const Values& values = run.values();
    const Launch launch(values);
    const Motion& flight = run.motion.derivedPart();
    const bool plainGround = launch.grounded && values[LandingHeight] == 0 && values[Slope] == 0;
    const double duration =
        plainGround && flight.ending == Ending::Landed ? niceCeiling(3 * flight.duration) : flight.duration;
    return {{},
            {equations},
            {{"x0", launch.position.x},
             {"y0", launch.position.y},
             {"v0", roundedToFigures(length(launch.velocity), 15)},
             {"theta", roundedToFigures(atan2Degrees(launch.velocity.y, launch.velocity.x), 14)},
             {"g", values[Gravity]},
             {"ground", plainGround ? 0 : 1},
             {"mass", values[Mass]},
             {"duration", std::max(duration, 1e-9)}}};
}

Motion motionOf(const Values& values, const Flight& flight) {
    const Launch launch(values);
    Motion motion{flight.path, flight.landing.value_or(values[Duration])};
    motion.results.resize(ResultCount);
    if (flight.landing) {
        State end = flight.path(*flight.landing);
        if (launch.grounded)
            end.position.y = launch.groundAt(end.position.x);
        motion.path = [path = flight.path, end](double t) { return t >= end.t ? end : path(t); };
        motion.ending = Ending::Landed;
        const double range = end.position.x - launch.position.x;
        motion.results[FlightTime] = end.t;
        motion.results[Range] = range;
        motion.results[SlopeRange] = range / cosDegrees(values[Slope]);
        motion.results[ImpactSpeed] = length(end.velocity);
        motion.results[ImpactAngle] = atan2Degrees(end.velocity.y, std::abs(end.velocity.x));
    } else if (!launch.grounded) {
        motion.asides << ModelTr::tr("Without a ground, there is no time of flight, range or impact.");
    } else {
        motion.notes << ModelTr::tr("The projectile never lands, so there is no time of flight, range or impact. The "
                                    "motion is shown for the chosen duration.");
    }
    if (flight.landing || flight.apexTime.value_or(kInfinity) <= motion.duration) {
        const State apex = motion.at(flight.apexTime.value_or(motion.duration));
        motion.results[ApexTime] = apex.t;
        motion.results[ApexX] = apex.position.x;
        motion.results[ApexHeight] = apex.position.y;
        motion.events.push_back({Event::Kind::Apex, apex.t});
    } else {
        motion.notes << ModelTr::tr("The projectile is still rising at the end, so there is no maximum height.");
    }
    if (flight.landing)
        motion.events.push_back({Event::Kind::Landing, motion.duration});
    motion.results[PathLength] = flight.lengthUntil(motion.duration);
    return motion;
}

std::pair<Expr, Expr> splitVelocity(Working& w, const Values& values) {
    const Launch launch(values);
    const Expr speed = w.term(Speed);
    const bool moving = values[LauncherVx] != 0 || values[LauncherVy] != 0;
    const Expr across = tidy(speed * w.cosineOf(Angle));
    const Expr up = tidy(speed * w.sineOf(Angle));
    const bool alongAnAxis = isZero(across) || isZero(up);
    if (alongAnAxis && !moving)
        return {across, up};

    w.step(ModelTr::tr("Resolve the initial velocity into components"),
           moving ? ModelTr::tr(
                        "Resolve the launch velocity horizontally and vertically, and add the launcher's own velocity.")
                  : ModelTr::tr("The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and "
                                "vertical components are the other two sides."));
    const auto part = [&](const Expr& name, const Expr& own, const Expr& ratio, int launcher, const QString& rule) {
        if (alongAnAxis)
            w.define(name, own + w.term(launcher),
                     {ModelTr::tr("Component of the launch velocity plus the launcher's velocity")});
        else {
            w.start(ratio, (name - w.term(launcher)) / speed, {rule});
            w.move(name - w.term(launcher), own, why::multiplyBy(speed));
            w.conclude(name, own + w.term(launcher), why::add(w.parameter(launcher)));
        }
        return orPlainZero(name);
    };
    const Expr v0x = known("v_0x", Unit::Speed, Hue::Horizontal, launch.velocity.x);
    const Expr v0y = known("v_0y", Unit::Speed, Hue::Vertical, launch.velocity.y);
    const Expr x =
        part(v0x, across, cosine(w.parameter(Angle)), LauncherVx, ModelTr::tr("Cosine = adjacent ÷ hypotenuse"));
    const Expr y = part(v0y, up, sine(w.parameter(Angle)), LauncherVy, ModelTr::tr("Sine = opposite ÷ hypotenuse"));
    const auto side = [&](const Expr& name, Vec3 vector, Vec3 after) {
        return Mark{.shape = Shape::Vector,
                    .points = {launch.position, vector},
                    .hue = name->quantity.hue,
                    .caption = captionOf(name),
                    .vectorUnit = Unit::Speed,
                    .after = after};
    };
    w.draw(Scene{{side(v0x, {launch.velocity.x, 0}, {}), side(v0y, {0, launch.velocity.y}, {launch.velocity.x, 0})}});
    return {x, y};
}

void addSolvedLanding(Working& w, bool vertical) {
    const Run& run = w.run();
    if (run.motion.ending != Ending::Landed)
        return;
    w.step(ModelTr::tr("Landing point and maximum height"),
           ModelTr::tr("These are found numerically, from the times at which the projectile reaches the ground and "
                       "stops rising."));
    w.restOn(channelKey("y"));
    w.numerical(w.result(FlightTime),
                {ModelTr::tr("Solve numerically for the time at which the height %1 reaches the ground"),
                 {citation(w.channel("y"))}});
    if (!vertical)
        w.numerical(w.result(Range), {ModelTr::tr("Horizontal displacement at that time")});
    w.numerical(w.result(ApexHeight), {ModelTr::tr("Height when the vertical velocity is zero")});
    w.numerical(w.result(ImpactSpeed), {ModelTr::tr("Speed at landing")});
    w.draw(momentPicture(run, Role::Y, run.motion.duration, captionOf(w.result(FlightTime))));
}

} // namespace arcwise::thrown
