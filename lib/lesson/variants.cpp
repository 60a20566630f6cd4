#include "lesson/variants.h"

#include "analysis/goals.h"
#include "core/random.h"
#include "lesson/solved_slide.h"

namespace arcwise {
namespace {

/// Within a third of the value, with two figures at most; angles in steps of 5°.
double nearbyRound(double value, Unit unit, Random& random) {
    if (unit == Unit::Degree)
        return 5 * std::round(value / 5 + random.between(-2.5, 2.5));
    return roundedToFigures(value * random.between(0.7, 1.35), 2);
}

Slide varied(Slide slide, Random& random) {
    const QStringList controls = slide.shownControls();
    for (const Parameter& parameter : slide.model().parameters) {
        const double value = slide.scenario.value(parameter.id);
        // Constants of nature, special angles, and the value that a comparison is about make the question what it is.
        const bool special = value == 0 || (parameter.unit == Unit::Degree && std::fmod(value, 90) == 0) ||
                             parameter.unit == Unit::Acceleration || parameter.unit == Unit::GravityParameter ||
                             parameter.role == Role::Duration || !parameter.isContinuous();
        const bool compared = std::ranges::any_of(slide.pins, [&](const Pin& pin) {
            return pin.scenario.value(parameter.id) != value && pin.scenario.value(parameter.id) != 0;
        });
        if (!controls.contains(parameter.id) || slide.unknowns().contains(parameter.id) || special || compared)
            continue;
        const double other = nearbyRound(value, parameter.unit, random);
        slide.scenario = slide.scenario.with(parameter.id, other);
        for (Pin& pin : slide.pins)
            if (pin.scenario.value(parameter.id) == value)
                pin.scenario = pin.scenario.with(parameter.id, other);
    }
    if (slide.inverse)
        for (Goal& goal : slide.inverse->goals)
            if (const Quantity* quantity = quantityOf(goal, slide.model());
                quantity && !goal.isExtreme() && goal.formula.isEmpty() &&
                (goal.kind == Goal::Kind::Result || goal.value != 0))
                goal.value = nearbyRound(goal.value, quantity->unit, random);
    return slide;
}

bool isAlike(const SolvedSlide& a, const SolvedSlide& b) {
    const Motion& first = a.run().motion;
    const Motion& second = b.run().motion;
    const auto kind = [](const std::optional<double>& result) { return !result ? 0 : *result == 0 ? 1 : 2; };
    return first.ending == second.ending && a.solutions.size() == b.solutions.size() &&
           std::ranges::equal(first.results, second.results, {}, kind, kind);
}

} // namespace

Lesson variantOf(const Lesson& lesson, int variant, std::uint64_t seed) {
    if (variant == 0)
        return lesson;
    Lesson changed = lesson;
    Random random(seed * kMostVariants + static_cast<std::uint64_t>(variant));
    for (Slide& slide : changed.slides) {
        const Expected<SolvedSlide> original = solveSlide(slide, {});
        for (int attempt = 0; original && !slide.measurements && attempt < 40; ++attempt) {
            Slide candidate = varied(slide, random);
            const Expected<SolvedSlide> solved = solveSlide(candidate, {});
            if (candidate == slide || !solved || !isAlike(*original, *solved))
                continue;
            // Axes locked for the old numbers may not hold the new ones.
            candidate.framing.clear();
            slide = candidate;
            break;
        }
    }
    return changed;
}

} // namespace arcwise
