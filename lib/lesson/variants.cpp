#include "lesson/variants.h"

#include "analysis/goals.h"
#include "core/random.h"
#include "lesson/exhibit_parts.h"

#include <QRegularExpression>

namespace arcwise {
namespace {

/// Within a third of the value, with two figures at most; angles in steps of 5°.
double nearbyRound(double value, Unit unit, Random& random) {
    if (unit == Unit::Degree)
        return 5 * std::round(value / 5 + random.between(-2.5, 2.5));
    return roundedToFigures(value * random.between(0.7, 1.35), 2);
}

std::vector<Literal> typedNumbers(Slide slide) {
    std::vector<Literal> literals;
    for (const QString* text : shownTexts(slide))
        std::ranges::move(literalsIn(*text, slide.plain), std::back_inserter(literals));
    for (const Pin& pin : slide.pins)
        std::ranges::move(literalsIn(pin.label, true), std::back_inserter(literals));
    return literals;
}

bool isTyped(const std::vector<Literal>& literals, double value, Unit unit) {
    return std::ranges::any_of(literals, [&](const Literal& each) { return each.states(value, unit); });
}

/// A number that the slide's words spell out stays as it is.
Slide varied(Slide slide, const std::vector<Literal>& literals, Random& random) {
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
        if (!controls.contains(parameter.id) || slide.unknowns().contains(parameter.id) || special || compared ||
            isTyped(literals, value, parameter.unit))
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
                (goal.kind == Goal::Kind::Result || goal.value != 0) && !isTyped(literals, goal.value, quantity->unit))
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

/// What the tools say of it, without the numbers: a hit must stay a hit.
QStringList verdictsOn(const Slide& slide, const SolvedSlide& solved) {
    static const QRegularExpression value(R"([\d.,×⁻⁰¹²³⁴-⁹−]+(\s?[a-z/²°]+)?)");
    QStringList verdicts;
    if (slide.target || slide.wall || slide.model().alone)
        for (const Finding& finding : findingsOf(slide, solved, {}))
            verdicts << QString(finding.text).remove(value);
    return verdicts;
}

/// Whether all that the words say of the first slide holds for the second.
bool keepsItsWord(const Slide& slide, const Run& run, const Slide& other, const Run& otherRun,
                  const std::vector<Literal>& literals) {
    QStringList names = asksOf(slide);
    if (!literals.empty())
        names << idsOf(slide.model().results) << numericParameters(slide.model());
    return std::ranges::all_of(names, [&](const QString& name) {
        const Expected<Ask> ask = readAsk(name, slide.model());
        const std::optional<double> before = ask ? valueOf(*ask, slide, run) : std::nullopt;
        const std::optional<double> after = ask ? valueOf(*ask, other, otherRun) : std::nullopt;
        if (!before || !after)
            return before == after;
        // "Twice as far" and "just as long" are said in words.
        const bool spoken = ask->other && std::abs(*before - roundedToFigures(*before, 2)) < 1e-7;
        if (spoken || isTyped(literals, *before, quantityOf(*ask, slide, {}).unit))
            return std::abs(*after - *before) <= 1e-7 * (1 + std::abs(*before));
        const double even = ask->kind == Ask::Kind::Ratio ? 1 : 0;
        return !asksOf(slide).contains(name) || (*before > even) == (*after > even);
    });
}

/// What every variant of a slide is compared with.
struct Original {
    Slide slide;
    std::vector<Literal> literals = typedNumbers(slide);
    /// Solved when first needed.
    std::optional<Expected<SolvedSlide>> solved = {};
    QStringList verdicts = {};

    bool isMatchedBy(const Slide& other) {
        if (!solved) {
            solved = solveSlideWith(Effort::Runs, slide, {});
            verdicts = *solved ? verdictsOn(slide, **solved) : QStringList{};
        }
        const Expected<SolvedSlide> outcome = solveSlideWith(Effort::Runs, other, {});
        return *solved && outcome && isAlike(**solved, *outcome) && verdicts == verdictsOn(other, *outcome) &&
               keepsItsWord(slide, (*solved)->run(), other, outcome->run(), literals);
    }

    Slide variant(Random& random) {
        // Measurements and drawn paths cannot follow other values.
        if (slide.measurements || std::ranges::count(slide.choices, VoteOption::Sketch::Drawn, &VoteOption::sketch) > 0)
            return slide;
        for (int attempt = 0; attempt < 40; ++attempt)
            if (Slide candidate = varied(slide, literals, random); candidate != slide && isMatchedBy(candidate)) {
                // Axes locked for the old numbers may not hold the new ones.
                candidate.framing.clear();
                return candidate;
            }
        return slide;
    }
};

} // namespace

VariantMaker variantsOf(const Lesson& lesson) {
    std::vector<Original> originals;
    for (const Slide& slide : lesson.slides)
        originals.push_back({slide});
    return [lesson, originals](int variant, std::uint64_t seed) mutable {
        Lesson changed = lesson;
        Random random(seed * kMostVariants + static_cast<std::uint64_t>(variant));
        for (qsizetype i = 0; variant != 0 && i < changed.slides.size(); ++i)
            changed.slides[i] = originals[i].variant(random);
        return changed;
    };
}

Lesson variantOf(const Lesson& lesson, int variant, std::uint64_t seed) {
    return variantsOf(lesson)(variant, seed);
}

} // namespace arcwise
