#include "lesson/homework/mistakes.h"

namespace arcwise {
namespace {

/// From 32 ft/s² to 32.2 ft/s², which takes in 9.8 and 9.81 m/s².
constexpr Interval kEarthGravity{9.75, 9.82};

std::vector<double> valuesWithGravity(SlideCases& cases, const Ask& ask, double gravity) {
    const Slide& slide = cases.original().slide;
    if (slide.unknowns().contains(slide.model().idOf(Role::Gravity)))
        return {};
    const auto onEarth = [gravity](Scenario& scenario) {
        if (kEarthGravity.contains(scenario.value(Role::Gravity)))
            scenario = scenario.with(Role::Gravity, gravity);
    };
    return cases
        .changed("Earth's gravity", gravity,
                 [&](Slide& changed) {
                     onEarth(changed.scenario);
                     for (Pin& pin : changed.pins)
                         onEarth(pin.scenario);
                 })
        .valuesOf(ask);
}

Scenario withMistake(const Scenario& scenario, Outcome mistake) {
    const double angle = scenario.value(Role::LaunchAngle);
    if (mistake == Outcome::SineForCosine)
        return scenario.with(Role::LaunchAngle, std::remainder(90 - angle, 360));
    if (mistake == Outcome::Radians)
        return scenario.with(Role::LaunchAngle, atan2Degrees(std::abs(std::sin(angle)), std::abs(std::cos(angle))));
    return scenario.with(Role::StartY, scenario.value(Role::GroundLevel));
}

/// Whether what is asked is the time or the distance to the highest point.
bool reachesTheTop(const AskTerm& term, const Run& run, double truth) {
    const Quantity& asked = term.quantity;
    if (term.at)
        return term.at->role == Role::VelocityY && term.atValue == 0 &&
               (asked.role == Role::Time || asked.role == Role::X);
    const auto risingAt = [&](double t) { return run.motion.at(t).velocity.y; };
    return asked.role == Role::ApexX || (asked.unit == Unit::Second && truth > 0 && truth < run.motion.duration &&
                                         std::abs(risingAt(truth)) < 1e-6 * risingAt(0));
}

/// The mistakes that are made in the last line of the working.
std::optional<double> slipOf(Outcome mistake, double truth, const Ask& ask, const Run& run) {
    const Quantity& asked = ask.term.quantity;
    const bool isAngle = asked.unit == Unit::Degree && ask.kind != Ask::Kind::Ratio;
    const bool ofAThrow = run.model().thrown && !ask.other && ask.term.pin == 0;
    const bool goesUp = ofAThrow && run.motion.at(0).velocity.y > 0;
    if (mistake == Outcome::Sign)
        return -truth;
    if (mistake == Outcome::SineForCosine && isAngle)
        return std::copysign(90 - std::abs(truth), truth);
    if (mistake == Outcome::Radians && isAngle)
        return radians(truth);
    if (mistake == Outcome::HeightForgotten && ofAThrow && asked.unit == Unit::Metre && asked.hue == Hue::Vertical)
        return truth - run.scenario.value(Role::StartY);
    if (mistake == Outcome::HalfTheFlight && goesUp && (asked.role == Role::FlightTime || asked.role == Role::Range))
        return truth / 2;
    if (mistake == Outcome::WholeFlight && goesUp && reachesTheTop(ask.term, run, truth))
        return 2 * truth;
    return {};
}

} // namespace

std::vector<double> valuesWithOtherGravity(SlideCases& cases, const Ask& ask, UnitSystem system) {
    const double size = unitSize(Unit::Acceleration, system);
    std::vector<double> values;
    for (const double gravity : system == UnitSystem::Feet ? std::array{32.0, 32.2} : std::array{9.8, 9.81})
        std::ranges::copy(valuesWithGravity(cases, ask, gravity * size), std::back_inserter(values));
    return values;
}

std::vector<double> mistakenValues(SlideCases& cases, const Ask& ask, Outcome mistake) {
    if (mistake == Outcome::RoundedGravity)
        return valuesWithGravity(cases, ask, 10);
    std::vector<double> values;
    const SlideCase& original = cases.original();
    for (const double truth : original.valuesOf(ask))
        if (const std::optional<double> value = slipOf(mistake, truth, ask, original.runs.front()))
            values.push_back(*value);
    const Model& model = original.slide.model();
    const bool changesTheThrow =
        mistake == Outcome::SineForCosine || mistake == Outcome::Radians || mistake == Outcome::HeightForgotten;
    // Nobody works a problem by hand that has no algebra.
    if (!changesTheThrow || !model.thrown || (!original.slide.unknowns().isEmpty() && !model.work))
        return values;
    const SlideCase& mistaken = cases.changed("A mistake", static_cast<int>(mistake), [&](Slide& slide) {
        slide.scenario = withMistake(slide.scenario, mistake);
    });
    for (const double value : mistaken.valuesOf(ask))
        if (value != 0)
            values.insert(values.end(), {value, mistake == Outcome::Radians ? -value : value});
    return values;
}

} // namespace arcwise
