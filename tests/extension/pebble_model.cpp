// A whole model in one file, with a name of its own for everything.
#include "model/model_table.h"
#include "model/scenario.h"

namespace arcwise {
namespace {

/// From (from, up) at `pace` and `tilt` under `pull`, down to the level `floor`.
Model pebbleModel() {
    enum { Pace, Tilt, From, Up, Pull, Floor, Count };
    const auto declared = [](const char* id, Unit unit, Role role, double initial, Interval domain, Interval slider) {
        return numberParameter({.id = id,
                                .symbol = QString(id).left(1),
                                .unit = unit,
                                .label = id,
                                .primary = true,
                                .role = role,
                                .initial = initial,
                                .domain = domain,
                                .slider = slider});
    };
    const auto channel = [](const char* id, Unit unit, Role role, double (*value)(const State&)) {
        return Channel{{.id = id, .symbol = QString(id).left(1), .unit = unit, .label = id, .role = role},
                       [value](const State& state, const Values&) { return value(state); }};
    };
    Model model;
    model.name = model.id = "pebble";
    model.abilities.launch = LaunchAbility{};
    model.abilities.ground = GroundAbility{};
    model.parameters = {declared("pace", Unit::Speed, Role::LaunchSpeed, 20, {0, 1e3}, {0, 40}),
                        declared("tilt", Unit::Degree, Role::LaunchAngle, 30, {-180, 180}, {0, 90}),
                        declared("from", Unit::Metre, Role::StartX, 0, {-1e3, 1e3}, {-9, 9}),
                        declared("up", Unit::Metre, Role::StartY, 0, {-1e3, 1e3}, {0, 9}),
                        declared("pull", Unit::Acceleration, Role::Gravity, 10, {0.1, 1e3}, {1, 20}),
                        declared("floor", Unit::Metre, Role::GroundLevel, 0, {-1e3, 1e3}, {-9, 9})};
    model.channels = {channel("clock", Unit::Second, Role::Time, [](const State& state) { return state.t; }),
                      channel("along", Unit::Metre, Role::X, [](const State& state) { return state.position.x; }),
                      channel("high", Unit::Metre, Role::Y, [](const State& state) { return state.position.y; })};
    model.results = {
        {.id = "carry", .symbol = "C", .unit = Unit::Metre, .label = "Carry", .primary = true, .role = Role::Range}};
    model.display.charts = {{"high", "High", {"high"}, true}};
    model.abilities.fitting = fitByParameters({From, Up, Pace, Tilt, Pull}, Count);
    model.solve = [](const Values& values) -> Expected<Motion> {
        const Vec3 start{values[From], values[Up]};
        const Vec3 velocity = polar(values[Pace], values[Tilt]);
        const Vec3 pull{0, -values[Pull]};
        if (start.y < values[Floor])
            return invalid("The pebble starts under its floor.");
        const double time =
            (velocity.y + std::sqrt(squared(velocity.y) - 2 * pull.y * (start.y - values[Floor]))) / -pull.y;
        return Motion{.path =
                          [=](double t) {
                              return State{t, start + velocity * t + pull * (t * t / 2), velocity + pull * t, pull};
                          },
                      .duration = time,
                      .ending = Ending::Landed,
                      .results = {velocity.x * time}};
    };
    model.derive = [](const Run&) { return Derivation{}; };
    model.display.scene = [](const Run&) { return Scene{}; };
    return model;
}

const bool pebbleAdded = addModel(1000, pebbleModel);

} // namespace
} // namespace arcwise
