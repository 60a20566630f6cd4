#include "analysis/sampling.h"

#include "base/suggestions.h"
#include "base/tr.h"
#include "numerics/roots.h"

namespace arcwise {
namespace {

struct Refiner {
    const Motion& motion;
    double positionTolerance;
    double velocityTolerance;
    std::vector<State> states = {};

    /// Whether the rates at both ends show that the chords are close enough, which saves evaluating the middle.
    bool isPlainlyStraight(const State& from, const State& to) const {
        const double step = to.t - from.t;
        // The second term is a parabola's greatest distance from its chord. The first is how far this is from one.
        const auto strayOf = [step](Vec3 change, Vec3 firstRate, Vec3 lastRate) {
            return length(change - (firstRate + lastRate) * (step / 2)) + length(lastRate - firstRate) * step / 8;
        };
        return strayOf(to.position - from.position, from.velocity, to.velocity) <= positionTolerance &&
               strayOf(to.velocity - from.velocity, from.acceleration, to.acceleration) <= velocityTolerance;
    }

    void reach(const State& to, int depth) {
        const State from = states.back();
        // The two sides of a break have no time between them.
        if (std::nextafter(from.t, to.t) == to.t || isPlainlyStraight(from, to))
            depth = 0;
        const State middle = depth > 0 ? motion.at((from.t + to.t) / 2) : to;
        if (depth > 0 && (length(middle.position - mix(from.position, to.position, 0.5)) > positionTolerance ||
                          length(middle.velocity - mix(from.velocity, to.velocity, 0.5)) > velocityTolerance)) {
            reach(middle, depth - 1);
            reach(to, depth - 1);
        } else {
            states.push_back(to);
        }
    }
};

} // namespace

std::vector<State> sampleMotion(const Motion& motion) {
    const double end = std::min({motion.duration, motion.drawnUntil, motion.start + kMostDrawnCycles * motion.cycle});
    std::vector<State> coarse;
    Box positions;
    Box velocities;
    for (const double t : searchTimes(motion, end, 48, 14)) {
        coarse.push_back(motion.at(t));
        positions.include(coarse.back().position);
        velocities.include(coarse.back().velocity);
    }
    const double share = coarse.size() > 300 ? 4e-3 : 4e-4;
    Refiner refiner{motion,
                    share * positions.size() + 1e-12 * length(positions.centre()),
                    4 * share * velocities.size() + 1e-12 * length(velocities.centre()),
                    {coarse[0]}};
    for (size_t i = 1; i < coarse.size(); ++i)
        refiner.reach(coarse[i], refiner.states.size() < 8000 ? 10 : 1);
    return std::move(refiner.states);
}

Expected<TableTimes> tableTimes(const Motion& motion, std::optional<double> step) {
    TableTimes times{.step = step.value_or(niceCeiling((motion.duration - motion.start) / (motion.graph ? 16 : 30))),
                     .end = motion.duration,
                     .start = motion.start};
    if (!(times.step > 0))
        return invalid(Tr::tr("step: it must be greater than zero."));
    const double rows = std::ceil((times.end - times.start) / times.step * (1 - 1e-12)) + 1;
    if (rows > 1e6)
        return invalid(Tr::tr("step: the table would have more than a million rows. Use %1 or more.")
                           .arg(messageFormat().given(niceCeiling(times.end / 999'999), Unit::Second)));
    times.rows = static_cast<int>(rows);
    return times;
}

} // namespace arcwise
