#include "models/common.h"

namespace arcwise {
namespace {

Channel component(const Quantity& quantity, Vec3 State::* vector, double Vec3::* part) {
    return {quantity, [vector, part](const State& state, const Values&) { return state.*vector.*part; }};
}

} // namespace

std::vector<Channel> positionChannels(bool spatial) {
    std::vector<Channel> channels{
        {{"t", "t", Unit::Second, Tr::tr("Time")}, [](const State& state, const Values&) { return state.t; }},
        component({"x", "x", Unit::Metre, Tr::tr("Horizontal position"), Hue::Horizontal}, &State::position, &Vec3::x),
        component({"y", "y", Unit::Metre, Tr::tr("Vertical position"), Hue::Vertical}, &State::position, &Vec3::y)};
    if (spatial)
        channels.push_back(component({"z", "z", Unit::Metre, Tr::tr("Depth"), Hue::Other}, &State::position, &Vec3::z));
    return channels;
}

void addVelocityChannels(Model& model) {
    std::vector<Channel>& channels = model.channels;
    channels.push_back(component({"vx", "v_x", Unit::Speed, Tr::tr("Horizontal velocity"), Hue::Horizontal},
                                 &State::velocity, &Vec3::x));
    channels.push_back(
        component({"vy", "v_y", Unit::Speed, Tr::tr("Vertical velocity"), Hue::Vertical}, &State::velocity, &Vec3::y));
    if (model.spatial)
        channels.push_back(
            component({"vz", "v_z", Unit::Speed, Tr::tr("Velocity in depth"), Hue::Other}, &State::velocity, &Vec3::z));
    channels.push_back({{"speed", "v", Unit::Speed, Tr::tr("Speed"), Hue::Velocity},
                        [](const State& state, const Values&) { return length(state.velocity); }});
}

void declarePlanar(Model& model, int massIndex, const StateFunction& potentialEnergy) {
    const auto kinetic = [massIndex](const State& state, const Values& values) {
        return values[massIndex] * dot(state.velocity, state.velocity) / 2;
    };
    model.channels = positionChannels(false);
    addVelocityChannels(model);
    model.channels.insert(
        model.channels.end(),
        {component({"ax", "a_x", Unit::Acceleration, Tr::tr("Horizontal acceleration"), Hue::Horizontal},
                   &State::acceleration, &Vec3::x),
         component({"ay", "a_y", Unit::Acceleration, Tr::tr("Vertical acceleration"), Hue::Vertical},
                   &State::acceleration, &Vec3::y),
         {{"kinetic_energy", "E_k", Unit::Joule, Tr::tr("Kinetic energy"), Hue::Velocity}, kinetic},
         {{"potential_energy", "E_p", Unit::Joule, Tr::tr("Potential energy"), Hue::Force}, potentialEnergy},
         {{"total_energy", "E", Unit::Joule, Tr::tr("Total energy")}, [=](const State& state, const Values& values) {
              return kinetic(state, values) + potentialEnergy(state, values);
          }}});
    model.charts = {{"x", "x", {"x"}, true},
                    {"y", "y", {"y"}, true},
                    {"velocity", Tr::tr("Velocity"), {"vx", "vy"}},
                    {"acceleration", Tr::tr("Acceleration"), {"ax", "ay"}},
                    {"energy", Tr::tr("Energy"), {"kinetic_energy", "potential_energy", "total_energy"}}};
    model.layers = {{"force", Tr::tr("Forces")}};
}

Parameter massParameter(double initial) {
    return {{"mass", "m", Unit::Kilogram, Tr::tr("Mass")}, initial, {1e-9, 1e30}, {0.001, 100}, true};
}

Parameter durationParameter(double initial, double sliderEnd) {
    return {
        {"duration", "t_max", Unit::Second, Tr::tr("Duration")}, initial, {1e-9, 1e15}, {sliderEnd / 60, sliderEnd}};
}

Mark forceMark(const State& state, Vec3 force, const QString& symbol, Hue hue, const QString& quantity) {
    return {.shape = Shape::Vector,
            .points = {state.position, force},
            .hue = hue,
            .caption = {symbol, length(force), Unit::Newton},
            .quantity = quantity,
            .vectorUnit = Unit::Newton,
            .layer = "force"};
}

Mark guideLine(const Points& points, const QString& layer, Hue hue) {
    return {.shape = Shape::Line, .points = points, .hue = hue, .weight = Weight::Hair, .dash = 1, .layer = layer};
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
                             .label = Tr::tr("Launch velocity"),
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
