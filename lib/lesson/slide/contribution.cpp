#include "lesson/slide/contribution.h"

#include "analysis/sampling.h"
#include "base/tr.h"
#include "lesson/slide/asks.h"
#include "lesson/slide/feature.h"

namespace arcwise {

Caption Reading::caption(const QString& symbol) const {
    return {.symbol = symbol,
            .value = value,
            .unit = quantity.unit,
            .figures = exact ? sharedSides({*exact}) : nullptr,
            .isValueRounded = exact.has_value()};
}

QString Reading::text(const Format& format) const {
    const QString decimal = format.fitted(value.value(), quantity.unit);
    return exact ? print(notate(*exact, format), Markup::Text) + " ≈ " + decimal : decimal;
}

Reading resultReading(const Run& run, size_t index) {
    const auto& exactOf = run.model().display.exactResult;
    return {run.model().results[index], run.motion.results[index], exactOf ? exactOf(run, index) : std::nullopt};
}

Contributions contributionsTo(const Slide& slide, const SolvedSlide& solved, const Format& format) {
    Contributions contributions;
    const Showing showing{slide, solved, format};
    for (const Feature* feature : features()) {
        Contribution& out = contributions.emplace_back();
        if (feature->suits(slide.model()))
            feature->show(showing, out);
        if (const auto own = feature->hideable(slide); own && own->item.kind == RevealItem::Kind::Feature)
            out.hiddenBy = own->item;
    }
    return contributions;
}

std::vector<Finding> findingsOf(const Run& run, const Contributions& contributions) {
    std::vector<Finding> findings;
    const Motion& motion = run.motion;
    for (const QString& note : motion.notes)
        findings.push_back({Finding::Topic::Model, note});
    if (motion.duration > kMostDrawnCycles * motion.cycle)
        findings.push_back({Finding::Topic::Model, Tr::tr("Only the first 100 revolutions are drawn.")});
    for (const Contribution& each : contributions)
        findings.insert(findings.end(), each.findings.begin(), each.findings.end());
    return findings;
}

Caption captionOf(std::vector<Phrase> words) {
    return {.words = words.empty() ? nullptr : std::make_shared<const std::vector<Phrase>>(std::move(words))};
}

Mark pathMark(const std::vector<State>& samples, Hue hue, Weight weight, int dash) {
    Mark mark{.shape = Shape::Line, .hue = hue, .weight = weight, .dash = dash, .framed = true};
    mark.points.reserve(samples.size());
    for (const State& state : samples)
        mark.points.push_back(state.position);
    return mark;
}

Mark crowdPath(const std::vector<State>& samples) {
    Mark mark = pathMark(samples, Hue::Muted, Weight::Hair, 0);
    mark.part = Mark::Part::Crowd;
    return mark;
}

Derivation allSteps(const Run& run, const Contributions& contributions) {
    Derivation steps;
    bool withModelSteps = true;
    for (const Contribution& each : contributions) {
        if (each.steps == Contribution::Steps::InsteadOfAll)
            return each.derivation;
        steps.insert(steps.end(), each.derivation.begin(), each.derivation.end());
        withModelSteps = withModelSteps && each.steps == Contribution::Steps::BeforeTheModels;
    }
    if (withModelSteps)
        std::ranges::move(run.model().derive(run), std::back_inserter(steps));
    return steps;
}

void removeReadings(Derivation& derivation) {
    for (Step& step : derivation)
        for (std::vector<Line>* lines : {&step.lines, &step.algebra}) {
            // Such a line has no formula, so nothing is left once its value is removed.
            std::erase_if(*lines,
                          [](const Line& line) { return line.kind == Line::Kind::Numerical && line.right->varies; });
            for (Line& line : *lines)
                line.mayBeRead = false;
        }
}

} // namespace arcwise
