#include "lesson/diagram/motion_place.h"

#include "analysis/moments.h"
#include "analysis/sampling.h"
#include "numerics/roots.h"

namespace arcwise {
namespace {

std::optional<double> highestTimeOf(const Run& run) {
    if (const Quantity* apex = run.model().result(Role::ApexTime))
        return run.result(apex->id);
    std::vector<double> times;
    for (const State& state : sampleMotion(run.motion))
        times.push_back(state.t);
    const std::optional<Sample> top = findMaximum([&](double t) { return run.motion.at(t).position.y; }, times);
    return top ? std::optional(top->x) : std::nullopt;
}

State stateAtTime(double t, const Run& run) {
    const Motion& first = run.motion.derivedPart();
    return t <= first.duration ? first.at(t) : run.motion.at(t);
}

} // namespace

std::optional<State> stateAt(const MotionPlace& place, const Run& run) {
    if (place.kind == MotionPlace::Kind::Share)
        return stateAtTime(place.value * run.motion.derivedPart().duration, run);
    if (place.kind == MotionPlace::Kind::Highest) {
        const std::optional<double> t = highestTimeOf(run);
        return t ? std::optional(stateAtTime(*t, run)) : std::nullopt;
    }
    const Expected<std::vector<State>> states = statesWhere(run, place.channel, place.value);
    return states && !states->empty() ? std::optional(firstStateAfterLaunch(*states)) : std::nullopt;
}

MotionPlace placeNear(Vec3 point, const Run& run, double reach) {
    using enum MotionPlace::Kind;
    const State nearest = closestApproach(run.motion, point);
    for (const MotionPlace& place : {MotionPlace{Share, 0}, {Share, 1}, {Highest}})
        if (const std::optional<State> state = stateAt(place, run);
            state && length(state->position - nearest.position) < reach)
            return place;
    const double flight = run.motion.derivedPart().duration;
    return {Share, flight > 0 ? kPlaceShares.clamp(std::round(1000 * nearest.t / flight) / 1000) : 0};
}

} // namespace arcwise
