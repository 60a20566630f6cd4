// How a throw in air is fitted to measurements.
#include "models/thrown/drag.h"

namespace arcwise::drag {

using namespace thrown;

namespace {

/// The index of k among the fitted values, after the launch and g.
constexpr int kConstant = FittedCount;
/// The index of the spin, which is fitted only if the scenario has spin.
constexpr int kSpin = kConstant + 1;

double constantOf(const Values& values) {
    const Air air = airOf(values);
    return air.quadratic + air.linear;
}

Scenario withConstant(Scenario scenario, double k) {
    Values& values = scenario.values;
    if (!isQuadratic(values)) {
        values[LinearCoefficient] = k * values[Mass];
        return scenario;
    }
    values[DragCoefficient] = 1;
    if (constantOf(values) == 0) {
        values[Diameter] = 0.1;
        values[AirDensity] = 1.225;
    }
    values[DragCoefficient] = k / constantOf(values);
    return scenario;
}

} // namespace

Fitting fitting() {
    const Fitting vacuum = thrown::fitting();
    Fitting inAir;
    inAir.conditions = {Wind, Law};
    inAir.moreConditions = [](const Scenario& scenario) {
        return scenario.values[Spin] == 0 ? std::vector<int>{} : std::vector<int>{Mass, Diameter, AirDensity, Spin};
    };
    inAir.quantities = [vacuum](const Scenario& scenario) {
        std::vector<Parameter> quantities = vacuum.quantities(scenario);
        quantities.push_back(numberParameter({.id = "k",
                                              .symbol = "k",
                                              .unit = isQuadratic(scenario.values) ? Unit::PerMetre : Unit::PerSecond,
                                              .label = ModelTr::trLabel("Drag constant"),
                                              .hue = Hue::Other,
                                              .role = Role::DragConstant,
                                              .domain = {0, 1e6}}));
        quantities.back().initial = constantOf(scenario.values);
        if (scenario.values[Spin] != 0)
            quantities.emplace_back(scenario.model->parameters[Spin]).initial = scenario.values[Spin];
        return quantities;
    };
    inAir.path = [vacuum](const Scenario& scenario, const Values& fitted, double end) -> std::optional<Path> {
        const double k = fitted[kConstant];
        const double spin = fitted.value(kSpin);
        if (k == 0 && spin == 0)
            return vacuum.path(scenario, fitted, end);
        if (k < 0 || fitted[FittedGravity] < 0)
            return {};
        const bool quadratic = isQuadratic(scenario.values);
        const Air air{.gravity = fitted[FittedGravity],
                      .quadratic = quadratic ? k : 0,
                      .linear = quadratic ? 0 : k,
                      .wind = scenario.values[Wind],
                      .lifting = airOf(scenario.values).lifting,
                      .rim = scenario.values[Diameter] / 2 * spin};
        const auto path = followThroughAir(air, {fitted[FittedX], fitted[FittedHeight]},
                                           polar(fitted[FittedSpeed], fitted[FittedAngle]),
                                           [end](const State& state) { return state.t > end; });
        return path ? std::optional(path->at) : std::nullopt;
    };
    inAir.adopt = [vacuum](const Scenario& scenario, const Values& fitted) {
        return withConstant(vacuum.adopt(scenario, fitted.first(FittedCount)), fitted[kConstant])
            .with(Role::Spin, fitted.value(kSpin));
    };
    return inAir;
}

} // namespace arcwise::drag
