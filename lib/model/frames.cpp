#include "model/frames.h"

namespace arcwise {

Run onSharedClock(const Companion& body) {
    Run run = body.run;
    Motion& motion = run.motion;
    const double delay = body.delay;
    if (delay == 0)
        return run;
    for (double* time : {&motion.start, &motion.duration, &motion.drawnUntil})
        *time += delay;
    for (double& time : motion.breaks)
        time += delay;
    for (Event& event : motion.events)
        event.t += delay;
    for (Impact& impact : motion.impacts)
        impact.before.t += delay;
    motion.path = [own = body.run.motion, delay, breaks = motion.breaks, end = motion.duration](double t) {
        // Subtracting the delay may round the time to the wrong side of a velocity jump.
        const size_t passed = std::ranges::upper_bound(breaks, t) - breaks.begin();
        double since = t >= end ? own.duration : t - delay;
        if (passed < breaks.size())
            since = std::min(since, std::nextafter(own.breaks[passed], 0.0));
        State state = own.at(passed > 0 ? std::max(since, own.breaks[passed - 1]) : since);
        state.t = t;
        return state;
    };
    return run;
}

Motion steadyMotion(Vec3 velocity) {
    return {.path = [velocity](double t) { return State{t, velocity * t, velocity}; }, .duration = kInfinity};
}

State restingOutside(const Motion& motion, double t) {
    const State state = motion.at(t);
    return t < motion.start || t > motion.duration ? State{t, state.position} : state;
}

State relativeTo(const State& state, const State& observer) {
    return {state.t, difference(state.position, observer.position), difference(state.velocity, observer.velocity),
            difference(state.acceleration, observer.acceleration)};
}

Motion seenFrom(Motion motion, const Motion& observer) {
    std::vector<double> jumps = observer.breaks;
    jumps.insert(jumps.end(), {observer.start, std::nextafter(observer.duration, kInfinity)});
    std::ranges::copy_if(jumps, std::back_inserter(motion.breaks),
                         [&](double t) { return t > motion.start && t < motion.duration; });
    std::ranges::sort(motion.breaks);
    motion.breaks.erase(std::unique(motion.breaks.begin(), motion.breaks.end()), motion.breaks.end());
    for (Impact& impact : motion.impacts)
        impact.before = relativeTo(impact.before, restingOutside(observer, impact.before.t));
    const Motion watcher{.path = observer.path, .duration = observer.duration, .start = observer.start};
    motion.path = [own = motion.path, watcher](double t) { return relativeTo(own(t), restingOutside(watcher, t)); };
    motion.firstFlight.reset();
    return motion;
}

} // namespace arcwise
