#include "base/axis_limits.h"

namespace arcwise {

Interval coarse(Interval values, bool symmetric, std::span<const double> steps) {
    const auto above = [steps](double value) {
        if (!(value > 0))
            return 1.0;
        const double decade = decadeOf(1.1 * value);
        const auto step = std::ranges::lower_bound(steps, 1.1 * value / decade);
        return decade * (step == steps.end() ? 10 : *step);
    };
    const double reach = above(std::max(std::abs(values.low), std::abs(values.high)));
    if (symmetric)
        return {-reach, reach};
    const auto limit = [&](double value) { return value > 1e-9 * reach ? std::max(reach / 5, above(value)) : 0; };
    const Interval limits{0 - limit(-values.low), limit(values.high)};
    return limits.span() > 0 ? limits : Interval{0, reach};
}

} // namespace arcwise
