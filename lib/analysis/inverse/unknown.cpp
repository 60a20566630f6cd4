// The search range and grid of an unknown.
#include "analysis/inverse/search.h"

namespace arcwise::search {
namespace {

bool pointsLeft(const Goal& goal, const Scenario& scenario) {
    const Model& model = *scenario.model;
    const double start = scenario.start().x;
    const auto isBehind = [&](const QString& id, double value) {
        const auto is = [&](Role role) { return id == model.idOf(role); };
        if (is(Role::X) || is(Role::ApexX))
            return value < start;
        return is(Role::Direction) ? std::abs(std::remainder(value, 360)) > 90
                                   : (is(Role::Range) || is(Role::SlopeRange) || is(Role::VelocityX)) && value < 0;
    };
    if (goal.kind == Goal::Kind::Through)
        return goal.point.x < start;
    if (goal.wall)
        return goal.wall->x < start;
    return (!goal.isExtreme() && goal.formula.isEmpty() && isBehind(goal.result, goal.value)) ||
           (goal.kind == Goal::Kind::State && goal.atFormula.isEmpty() && isBehind(goal.at, goal.atValue));
}

Interval angleRange(const Scenario& scenario, const Inverse& inverse) {
    const auto isUnknown = [&](Role role) { return inverse.unknowns.contains(scenario.model->idOf(role)); };
    const bool left = std::ranges::any_of(inverse.goals, [&](const Goal& goal) { return pointsLeft(goal, scenario); });
    // Then a throw to the right can end up on the left too.
    const bool eitherWay = left && (isUnknown(Role::StartX) || isUnknown(Role::Wind) || isUnknown(Role::CarrierVx));
    if (!scenario.model->abilities.launch || scenario.value(Role::Wind) != 0 || scenario.value(Role::CarrierVx) != 0 ||
        eitherWay)
        return {-180, 180};
    return left ? Interval{90, 270} : Interval{-90, 90};
}

/// The eased scale is linear below this size, and logarithmic above it.
double kneeOf(const Unknown& unknown) {
    if (unknown.logarithmic)
        return unknown.range.low > 0 ? unknown.range.low : unknown.slider.low / 1000;
    return unknown.slider.span() / 5;
}

} // namespace

Scenario Unknown::set(const Scenario& scenario, double value) const {
    return scenario.with(id, wraps && std::abs(value) > 180 ? std::remainder(value, 360) : value);
}

Unknown Unknown::nearby() const {
    Unknown near = *this;
    const double top = 1e3 * std::max(std::abs(slider.low), std::abs(slider.high));
    near.range = {range.clamp(logarithmic ? slider.low / 100 : -top), range.clamp(top)};
    return near;
}

double Unknown::eased(double value) const {
    return isAngle ? radians(value) : std::asinh(value / kneeOf(*this));
}

double Unknown::fromEased(double eased) const {
    return isAngle ? degrees(eased) : kneeOf(*this) * std::sinh(eased);
}

std::vector<double> Unknown::grid(int pieces, bool sparse) const {
    std::vector<double> values;
    if (isAngle) {
        values = evenGrid(range, std::max(pieces, static_cast<int>(pieces * range.span() / 180)));
        // Straight up, the way up and the way down are one line, which hides a steep solution beside it.
        if (wraps && !sparse)
            values.insert(values.end(), {90 - 1e-6, 90 + 1e-6});
    } else {
        for (const double share : evenGrid({0, 1}, logarithmic ? pieces : 2 * pieces / 3))
            values.push_back(logarithmic ? slider.low * std::pow(slider.high / slider.low, share) : slider.at(share));
        values.insert(values.end(), {range.low, range.high, 0});
        const double top = std::max(std::abs(slider.low), std::abs(slider.high));
        for (int power = 1; power <= 20; power += sparse ? 1 + power / 2 : 1) {
            const double outer = top * std::pow(1.5 + power / 3.0, power);
            const double inner =
                (logarithmic ? slider.low : top / 10) * std::pow(0.2, power + (power > 8 ? 2 * (power - 8) : 0));
            values.insert(values.end(), {outer, -outer});
            if (logarithmic || power <= (sparse ? 2 : 9))
                values.insert(values.end(), {inner, -inner});
        }
    }
    std::erase_if(values, [&](double value) { return !range.contains(value); });
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

Unknown unknownFor(const Scenario& scenario, const Inverse& inverse, const QString& id) {
    const Parameter& parameter = *scenario.model->settable(id);
    Unknown unknown{.id = id,
                    .range = parameter.domain,
                    .slider = parameter.sliderFor(scenario.values),
                    .logarithmic = parameter.logarithmic,
                    .isAngle = parameter.unit == Unit::Degree};
    if (!(unknown.slider.span() > 0))
        unknown.slider = unknown.range;
    if (id == scenario.model->idOf(Role::LaunchAngle)) {
        unknown.slider = unknown.range = angleRange(scenario, inverse);
        unknown.wraps = true;
    } else if (unknown.isAngle && unknown.range == Interval{-180, 180}) {
        unknown.wraps = true;
    } else if (unknown.isAngle && unknown.range.span() > 1440) {
        // Every further turn would give each solution again.
        unknown.range = unknown.slider;
    }
    return unknown;
}

bool isSameSolution(const Scenario& a, const Scenario& b, const Unknowns& unknowns, double within) {
    return std::ranges::all_of(unknowns, [&](const Unknown& unknown) {
        const double first = unknown.eased(a.value(unknown.id));
        const double gap = first - unknown.eased(b.value(unknown.id));
        return std::abs(unknown.wraps ? std::remainder(gap, 2 * kPi) : gap) <=
               within * std::clamp(std::abs(first), 1e-2, 1.0);
    });
}

} // namespace arcwise::search
