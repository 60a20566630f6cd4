#include "scene/picture_style.h"

#include "base/tr.h"

namespace arcwise {

Interval AxisScale::limited(Interval automatic) const {
    const Interval range{low.value_or(automatic.low), high.value_or(automatic.high)};
    if (!hasLimits() || range.low < range.high)
        return range;
    const double end = low ? *low : *high;
    const double span = std::max({automatic.span(), std::abs(end) / 2, 1e-9});
    return low ? Interval{end, end + span} : Interval{end - span, end};
}

std::optional<double> AxisScale::stepWithin(Interval range) const {
    return step && range.span() / *step <= 1.9 * kMostAxisSteps ? step : std::nullopt;
}

Failure AxisScale::check() const {
    constexpr double largest = 1e30;
    for (const std::optional<double>& value : {low, high, step})
        if (value && !(std::abs(*value) <= largest))
            return invalid(Tr::tr("The number is too large for an axis."));
    if (step && !(*step >= 1 / largest))
        return invalid(Tr::tr("The step must be greater than zero."));
    if (!low || !high)
        return {};
    const double span = *high - *low;
    if (span <= 0)
        return invalid(Tr::tr("The end of the axis must be greater than its start."));
    if (span < std::max(1 / largest, 1e-9 * std::abs(*low)))
        return invalid(Tr::tr("The range is too narrow to draw."));
    if (step && *step > span * (1 + 1e-9))
        return invalid(Tr::tr("The step must not be larger than the range."));
    if (step && span / *step > kMostAxisSteps * (1 + 1e-9))
        return invalid(Tr::tr("The step is too small. An axis can have at most %1 steps.").arg(kMostAxisSteps));
    return {};
}

} // namespace arcwise
