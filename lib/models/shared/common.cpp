#include "models/shared/common.h"

namespace arcwise {
namespace {

Channel component(const Quantity& quantity, Vec3 State::* vector, double Vec3::* part) {
    return {quantity, [vector, part](const State& state, const Values&) { return state.*vector.*part; }};
}

} // namespace

std::vector<Channel> positionChannels(bool spatial) {
    std::vector<Channel> channels{
        {{.id = "t", .symbol = "t", .unit = Unit::Second, .label = ModelTr::trLabel("Time"), .role = Role::Time},
         [](const State& state, const Values&) { return state.t; }},
        component({.id = "x",
                   .symbol = "x",
                   .unit = Unit::Metre,
                   .label = ModelTr::trLabel("Horizontal position"),
                   .hue = Hue::Horizontal,
                   .axis = Axis::Horizontal,
                   .role = Role::X},
                  &State::position, &Vec3::x),
        component({.id = "y",
                   .symbol = "y",
                   .unit = Unit::Metre,
                   .label = ModelTr::trLabel("Vertical position"),
                   .hue = Hue::Vertical,
                   .axis = Axis::Vertical,
                   .role = Role::Y},
                  &State::position, &Vec3::y)};
    if (spatial)
        channels.push_back(component({.id = "z",
                                      .symbol = "z",
                                      .unit = Unit::Metre,
                                      .label = ModelTr::trLabel("Depth"),
                                      .hue = Hue::Other,
                                      .role = Role::Z},
                                     &State::position, &Vec3::z));
    return channels;
}

void addVelocityChannels(Model& model) {
    std::vector<Channel>& channels = model.channels;
    channels.push_back(component({.id = "vx",
                                  .symbol = "v_x",
                                  .unit = Unit::Speed,
                                  .label = ModelTr::trLabel("Horizontal velocity"),
                                  .hue = Hue::Horizontal,
                                  .axis = Axis::Horizontal,
                                  .role = Role::VelocityX},
                                 &State::velocity, &Vec3::x));
    channels.push_back(component({.id = "vy",
                                  .symbol = "v_y",
                                  .unit = Unit::Speed,
                                  .label = ModelTr::trLabel("Vertical velocity"),
                                  .hue = Hue::Vertical,
                                  .axis = Axis::Vertical,
                                  .role = Role::VelocityY},
                                 &State::velocity, &Vec3::y));
    if (model.spatial)
        channels.push_back(component({"vz", "v_z", Unit::Speed, ModelTr::trLabel("Velocity in depth"), Hue::Other},
                                     &State::velocity, &Vec3::z));
    channels.push_back({{.id = "speed",
                         .symbol = "v",
                         .unit = Unit::Speed,
                         .label = ModelTr::trLabel("Speed"),
                         .hue = Hue::Velocity,
                         .role = Role::Speed},
                        [](const State& state, const Values&) { return length(state.velocity); }});
}

void addAccelerationChannels(Model& model) {
    model.channels.push_back(component({.id = "ax",
                                        .symbol = "a_x",
                                        .unit = Unit::Acceleration,
                                        .label = ModelTr::trLabel("Horizontal acceleration"),
                                        .hue = Hue::Horizontal,
                                        .axis = Axis::Horizontal,
                                        .role = Role::AccelerationX},
                                       &State::acceleration, &Vec3::x));
    model.channels.push_back(component({.id = "ay",
                                        .symbol = "a_y",
                                        .unit = Unit::Acceleration,
                                        .label = ModelTr::trLabel("Vertical acceleration"),
                                        .hue = Hue::Vertical,
                                        .axis = Axis::Vertical,
                                        .role = Role::AccelerationY},
                                       &State::acceleration, &Vec3::y));
    if (model.spatial)
        model.channels.push_back(
            component({"az", "a_z", Unit::Acceleration, ModelTr::trLabel("Acceleration in depth"), Hue::Other},
                      &State::acceleration, &Vec3::z));
}

Channel kineticEnergyChannel(int massIndex) {
    return {{"kinetic_energy", "E_k", Unit::Joule, ModelTr::trLabel("Kinetic energy"), Hue::Velocity, Axis::None, false,
             Role::KineticEnergy},
            [massIndex](const State& state, const Values& values) {
                return values[massIndex] * dot(state.velocity, state.velocity) / 2;
            }};
}

Channel directionChannel() {
    return {{"direction", "φ", Unit::Degree, ModelTr::trLabel("Direction of motion"), Hue::Angle, Axis::None, false,
             Role::Direction},
            [](const State& state, const Values&) { return atan2Degrees(state.velocity.y, state.velocity.x); }};
}

Parameter groundParameter() {
    Parameter ground = choiceParameter("ground", ModelTr::trLabel("Ground"),
                                       {{"on", ModelTr::trLabel("It lands")}, {"none", ModelTr::trLabel("No ground")}});
    ground.role = Role::Ground;
    return ground;
}

void declarePlanar(Model& model, int massIndex, const StateFunction& potentialEnergy) {
    const StateFunction kinetic = kineticEnergyChannel(massIndex).value;
    model.channels = positionChannels(false);
    addVelocityChannels(model);
    addAccelerationChannels(model);
    model.channels.insert(model.channels.end(),
                          {kineticEnergyChannel(massIndex),
                           {{"potential_energy", "E_p", Unit::Joule, ModelTr::trLabel("Potential energy"), Hue::Force,
                             Axis::None, false, Role::PotentialEnergy},
                            potentialEnergy},
                           {{"total_energy", "E", Unit::Joule, ModelTr::trLabel("Total energy"), Hue::Ink, Axis::None,
                             false, Role::TotalEnergy},
                            [=](const State& state, const Values& values) {
                                return kinetic(state, values) + potentialEnergy(state, values);
                            }}});
    model.display.charts = {
        {"x", "x", {"x"}, true},
        {"y", "y", {"y"}, true},
        {"velocity", ModelTr::trLabel("Velocity"), {"vx", "vy"}},
        {"acceleration", ModelTr::trLabel("Acceleration"), {"ax", "ay"}},
        {"energy", ModelTr::trLabel("Energy"), {"kinetic_energy", "potential_energy", "total_energy"}}};
    model.display.layers = {{kForceLayer, ModelTr::trLabel("Forces")}};
}

Parameter massParameter(double initial) {
    return numberParameter({.id = "mass",
                            .symbol = "m",
                            .unit = Unit::Kilogram,
                            .label = ModelTr::trLabel("Mass"),
                            .role = Role::Mass,
                            .initial = initial,
                            .domain = {1e-9, 1e30},
                            .slider = {0.001, 100},
                            .logarithmic = true});
}

Parameter durationParameter(double initial, double sliderEnd) {
    return numberParameter({.id = "duration",
                            .symbol = "t_max",
                            .unit = Unit::Second,
                            .label = ModelTr::trLabel("Duration"),
                            .role = Role::Duration,
                            .initial = initial,
                            .domain = {1e-9, 1e15},
                            .slider = {sliderEnd / 60, sliderEnd}});
}

Mark forceMark(const State& state, Vec3 force, const QString& symbol, Hue hue, const QString& quantity) {
    return {.shape = Shape::Vector,
            .points = {state.position, force},
            .hue = hue,
            .caption = {symbol, length(force), Unit::Newton},
            .quantity = quantity,
            .vectorUnit = Unit::Newton,
            .layer = kForceLayer};
}

Mark guideLine(const Points& points, const QString& layer, Hue hue) {
    return {.shape = Shape::Line,
            .points = points,
            .hue = hue,
            .weight = Weight::Hair,
            .dash = 1,
            .layer = layer,
            .part = Mark::Part::Guide};
}

Mark resultMark(const Run& run, int result, Vec3 place) {
    const Quantity& quantity = run.model().results[result];
    return {.points = {place},
            .hue = quantity.hue,
            .caption = {quantity.symbol, run.motion.results[result], quantity.unit},
            .quantity = quantity.id};
}

void addLaunchVelocity(Scene& scene, Vec3 start, double speed, double angle) {
    const Vec3 velocity = polar(speed, angle);
    if (speed > 0 && angle != 0)
        scene.add({.shape = Shape::Angle,
                   .points = {start, {1, 0}, polar(1, angle)},
                   .hue = Hue::Angle,
                   .caption = {"θ", angle, Unit::Degree},
                   .quantity = "angle",
                   .given = true});
    scene.add({.shape = Shape::Vector,
               .points = {start, velocity},
               .hue = Hue::Velocity,
               .caption = {"v_0", speed, Unit::Speed},
               .quantity = "speed",
               .vectorUnit = Unit::Speed,
               .given = true});
    scene.handles.push_back({.id = "velocity",
                             .label = ModelTr::tr("Launch velocity"),
                             .position = start,
                             .hue = Hue::Velocity,
                             .velocity = velocity});
}

double handRounded(double value, double scale) {
    if (!(scale > 0))
        return value;
    const double step = std::pow(10.0, std::floor(std::log10(scale)) - 2);
    return roundedToFigures(std::round(value / step) * step, 12);
}

void dragVelocity(Vec3 velocity, double& speed, double& angle) {
    speed = roundedToFigures(length(velocity), 3);
    angle = std::round(2 * atan2Degrees(velocity.y, velocity.x)) / 2;
}

} // namespace arcwise
