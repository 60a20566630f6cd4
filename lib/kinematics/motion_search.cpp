#include "kinematics/motion_search.h"

#include "numerics/roots.h"

namespace arcwise {

std::vector<double> searchTimes(const Motion& motion, double end, int pieces, int perCycle) {
    std::vector<double> times = evenGrid(
        {motion.start, end}, std::max(pieces, static_cast<int>(perCycle * (end - motion.start) / motion.cycle)));
    const auto even = std::ssize(times);
    for (const double t : motion.breaks)
        if (t > motion.start && t <= end)
            times.insert(times.end(), {std::nextafter(t, motion.start), t});
    for (const Event& event : motion.events)
        if (event.t < end)
            times.push_back(event.t);
    std::sort(times.begin() + even, times.end());
    std::ranges::inplace_merge(times, times.begin() + even);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

State closestApproach(const Motion& motion, Vec3 point) {
    const auto receding = [point](const State& state) { return dot(state.position - point, state.velocity); };
    State best = motion.at(0);
    State previous = best;
    const auto consider = [&](const State& state) {
        if (length(state.position - point) < length(best.position - point))
            best = state;
    };
    for (const double t : searchTimes(motion, std::min(motion.duration, motion.start + 10 * motion.cycle), 10, 16)) {
        const State state = motion.at(t);
        if (receding(previous) <= 0 && receding(state) > 0) {
            // A body released from rest has zero radial velocity, so start the bracket just after.
            const double from = receding(previous) < 0 ? previous.t : std::lerp(previous.t, t, 1e-9);
            consider(motion.at(rootBetween([&](double time) { return receding(motion.at(time)); }, from, t)));
        }
        consider(state);
        previous = state;
    }
    return best;
}

} // namespace arcwise
