#include "models/shared/common.h"

#include <array>

namespace arcwise {
namespace {

/// Axis::None stands for z.
Hue axisHue(Axis axis) {
    return axis == Axis::Horizontal ? Hue::Horizontal : axis == Axis::Vertical ? Hue::Vertical : Hue::Other;
}

struct ComponentLabel {
    Label label;
    Role role = Role::None;
};

/// Adds a channel for each component of a vector. With the prefix "v" their ids are vx, vy and, in 3D, vz.
void addComponentChannels(Model& model, const QString& prefix, Unit unit, Vec3 State::* vector,
                          const std::array<ComponentLabel, 3>& labels) {
    const size_t dimensions = model.spatial ? 3 : 2;
    for (size_t i = 0; i < dimensions; ++i) {
        const QString name = std::array{"x", "y", "z"}[i];
        const Axis axis = std::array{Axis::Horizontal, Axis::Vertical, Axis::None}[i];
        const auto part = std::array{&Vec3::x, &Vec3::y, &Vec3::z}[i];
        const Quantity quantity{.id = prefix + name,
                                .symbol = prefix.isEmpty() ? name : QString(prefix + u'_' + name),
                                .unit = unit,
                                .label = labels[i].label,
                                .hue = axisHue(axis),
                                .axis = axis,
                                .role = labels[i].role};
        model.channels.push_back(
            {quantity, [vector, part](const State& state, const Values&) { return state.*vector.*part; }});
    }
}

} // namespace

void addPositionChannels(Model& model) {
    model.channels.push_back(
        {{.id = "t", .symbol = "t", .unit = Unit::Second, .label = ModelTr::trLabel("Time"), .role = Role::Time},
         [](const State& state, const Values&) { return state.t; }});
    addComponentChannels(model, "", Unit::Metre, &State::position,
                         {{{ModelTr::trLabel("Horizontal position"), Role::X},
                           {ModelTr::trLabel("Vertical position"), Role::Y},
                           {ModelTr::trLabel("z position"), Role::Z}}});
}

void addVelocityChannels(Model& model) {
    addComponentChannels(model, "v", Unit::Speed, &State::velocity,
                         {{{ModelTr::trLabel("Horizontal velocity"), Role::VelocityX},
                           {ModelTr::trLabel("Vertical velocity"), Role::VelocityY},
                           {ModelTr::trLabel("z component of velocity")}}});
    model.channels.push_back({{.id = "speed",
                               .symbol = "v",
                               .unit = Unit::Speed,
                               .label = ModelTr::trLabel("Speed"),
                               .hue = Hue::Velocity,
                               .role = Role::Speed},
                              [](const State& state, const Values&) { return length(state.velocity); }});
}

void addAccelerationChannels(Model& model) {
    addComponentChannels(model, "a", Unit::Acceleration, &State::acceleration,
                         {{{ModelTr::trLabel("Horizontal acceleration"), Role::AccelerationX},
                           {ModelTr::trLabel("Vertical acceleration"), Role::AccelerationY},
                           {ModelTr::trLabel("z component of acceleration")}}});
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
                                       {{"on", ModelTr::trLabel("Solid")}, {"none", ModelTr::trLabel("None")}});
    ground.role = Role::Ground;
    return ground;
}

void declarePlanar(Model& model, int massIndex, const StateFunction& potentialEnergy) {
    const StateFunction kinetic = kineticEnergyChannel(massIndex).value;
    addPositionChannels(model);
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

Parameter launchSpeedParameter(double initial, double sliderEnd) {
    return numberParameter({.id = "speed",
                            .symbol = "v_0",
                            .unit = Unit::Speed,
                            .label = ModelTr::trLabel("Launch speed"),
                            .hue = Hue::Velocity,
                            .primary = true,
                            .role = Role::LaunchSpeed,
                            .initial = initial,
                            .domain = {0, 1e8},
                            .slider = {0, sliderEnd}});
}

Parameter launchAngleParameter(double initial) {
    Parameter angle = angleParameter("angle", "θ", ModelTr::trLabel("Launch angle"), Hue::Angle, initial);
    angle.primary = true;
    angle.role = Role::LaunchAngle;
    return angle;
}

Parameter angleParameter(const QString& id, const QString& symbol, const Label& label, Hue hue, double initial) {
    return numberParameter({.id = id,
                            .symbol = symbol,
                            .unit = Unit::Degree,
                            .label = label,
                            .hue = hue,
                            .initial = initial,
                            .domain = {-360, 360},
                            .slider = {-180, 180}});
}

Parameter coordinateParameter(const QString& id, const QString& symbol, const Label& label, Axis axis, double initial,
                              Interval slider, Role role) {
    return numberParameter({.id = id,
                            .symbol = symbol,
                            .unit = Unit::Metre,
                            .label = label,
                            .hue = axisHue(axis),
                            .axis = axis,
                            .role = role,
                            .initial = initial,
                            .domain = {-1e9, 1e9},
                            .slider = slider});
}

Quantity primaryResult(const QString& id, const QString& symbol, Unit unit, const Label& label, Hue hue, Axis axis,
                       Role role) {
    return {.id = id,
            .symbol = symbol,
            .unit = unit,
            .label = label,
            .hue = hue,
            .axis = axis,
            .primary = true,
            .role = role};
}

Mark givenVelocityMark(Vec3 start, Vec3 velocity, Hue hue, const Caption& caption, const QString& quantity) {
    return {.shape = Shape::Vector,
            .points = {start, velocity},
            .hue = hue,
            .caption = caption,
            .quantity = quantity,
            .vectorUnit = Unit::Speed,
            .given = true};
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
    scene.add(givenVelocityMark(start, velocity, Hue::Velocity, {"v_0", speed, Unit::Speed}, "speed"));
    scene.handles.push_back({.id = "velocity",
                             .label = ModelTr::tr("Initial velocity"),
                             .position = start,
                             .hue = Hue::Velocity,
                             .velocity = velocity});
}

double roundedForDrag(double value, double scale) {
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
