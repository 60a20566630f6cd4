#include "lesson/exhibit.h"

#include "analysis/sampling.h"
#include "core/tr.h"
#include "lesson/exhibit_parts.h"

namespace arcwise {
namespace {

Derivation fullDerivation(const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    const Model& model = run.model();
    Derivation steps;
    const auto append = [&](Derivation more) { std::ranges::move(more, std::back_inserter(steps)); };
    if (solved.fit && *solved.fit)
        return deriveFit(**solved.fit, run);
    for (const NamedGhost& each : solved.ghosts)
        append(each.ghost.rule);
    if (solved.inverse && !solved.solutions.empty()) {
        if (Derivation algebra = model.work ? model.work(run, *solved.inverse) : Derivation{}; !algebra.empty()) {
            append(std::move(algebra));
            return steps;
        }
        Working w(run);
        w.step(
            Tr::tr("A numerical answer"),
            Tr::tr("No school algebra solves this case. The solver tries values until the motion fits what is given."));
        for (const QString& id : solved.inverse->unknowns)
            w.numerical(w.parameter(indexOf(model.parameters, id)));
        append(w.finish());
    }
    append(deriveAim(slide, run));
    append(model.derive(run));
    return steps;
}

/// Sets what is still hidden after `reveals` steps, and how much of the derivation shows.
void applyReveals(Exhibit& exhibit, const Slide& slide, Derivation derivation, int reveals) {
    const QStringList present = idsOf(hideableItems(slide));
    exhibit.derivation = std::move(derivation);
    for (const QString& item : slide.hidden) {
        if (!present.contains(item))
            continue;
        const int steps = item == "derivation" ? lineCount(exhibit.derivation) : 1;
        const int done = std::clamp(reveals - exhibit.revealSteps, 0, steps);
        exhibit.revealSteps += steps;
        if (done == steps)
            continue;
        exhibit.hidden << item;
        if (item == "derivation")
            exhibit.derivation = firstLines(exhibit.derivation, done);
    }
}

void addGivens(Exhibit& exhibit, const Slide& slide, const Scenario& scenario) {
    const Model& model = slide.model();
    const QStringList unknowns = slide.unknowns();
    const QStringList controls = slide.shownControls();
    for (const Parameter& parameter : model.parameters) {
        const double value = scenario.value(parameter.id);
        const bool unknown = unknowns.contains(parameter.id);
        exhibit.parameters.push_back(
            {parameter, unknown && exhibit.hidden.contains("results") ? std::nullopt : std::optional(value)});
        // A projectile's mass and duration change nothing that is asked, unless the teacher has touched them.
        const bool idle = value == parameter.initial &&
                          (value == 0 || parameter.id == "duration" || (parameter.id == "mass" && !parameter.primary));
        if (!parameter.appliesTo(scenario.values) ||
            (idle && !parameter.primary && !controls.contains(parameter.id) && !unknown))
            continue;
        Reading given = exhibit.parameters.back();
        if (!parameter.choices.empty())
            given = {{parameter.id, "", Unit::None, parameter.label + ": " + parameter.text(value, {})}, {}};
        exhibit.givens.push_back(given);
    }
    std::optional<Vec3> point = slide.target ? std::optional(slide.target->point) : std::nullopt;
    for (const Goal& goal : slide.inverse.value_or(Inverse{}).goals) {
        const int index = indexOf(model.results, goal.result);
        if (goal.kind == Goal::Kind::Through)
            point = point.value_or(goal.point);
        else if (index >= 0 && goal.kind == Goal::Kind::Result)
            exhibit.givens.push_back({model.results[index], goal.value});
        else if (index >= 0)
            exhibit.givens.push_back(
                {{"", "", Unit::None, Tr::tr("%1 is greatest").arg(model.results[index].label)}, {}});
    }
    if (point) {
        exhibit.givens.push_back({{"target", "x_P", Unit::Metre, Tr::tr("Target x"), Hue::Horizontal}, point->x});
        exhibit.givens.push_back({{"target", "y_P", Unit::Metre, Tr::tr("Target height"), Hue::Vertical}, point->y});
    }
    if (slide.wall) {
        exhibit.givens.push_back(
            {{"wall", "x_W", Unit::Metre, Tr::tr("Wall position"), Hue::Horizontal}, slide.wall->x});
        exhibit.givens.push_back(
            {{"wall", "h_W", Unit::Metre, Tr::tr("Wall height"), Hue::Vertical}, slide.wall->height});
    }
}

void addAnswers(Exhibit& exhibit, const Slide& slide, const SolvedSlide& solved) {
    const Run& run = solved.run();
    for (size_t i = 0; i < run.motion.results.size(); ++i)
        exhibit.results.push_back({run.model().results[i], run.motion.results[i]});
    exhibit.events = run.motion.events;
    exhibit.solutions = solved.solutions;
    if (solved.fit && *solved.fit)
        exhibit.fit = **solved.fit;
    exhibit.findings = findingsOf(slide, solved, exhibit.format);
}

} // namespace

QStringList Exhibit::findingsOn(Finding::Topic topic) const {
    QStringList texts;
    for (const Finding& finding : findings)
        if (finding.topic == topic)
            texts << finding.text;
    return texts;
}

Exhibit exhibitOf(const Slide& slide, const SolvedSlide& solved, const Format& format, int reveals) {
    Exhibit exhibit{&slide.model(), format, slide.title, slide.question};
    applyReveals(exhibit, slide, fullDerivation(slide, solved), reveals);
    const SharedRun run(solved.traces[0].trace, &solved.run());
    if (!exhibit.derivation.empty())
        exhibit.derived = run;
    if (exhibit.hidden.isEmpty())
        exhibit.run = run;
    double longest = 0;
    for (const NamedTrace& each : solved.traces)
        longest = std::max(longest, each.trace->run.motion.duration);
    exhibit.timeline = exhibit.hidden.contains("results") || exhibit.hidden.contains("path")
                           ? coarse({0, longest}, false).high
                           : longest;
    addGivens(exhibit, slide, run->scenario);
    if (!exhibit.hidden.contains("results"))
        addAnswers(exhibit, slide, solved);
    addStage(exhibit, slide, solved);
    addCharts(exhibit, slide, solved);
    return exhibit;
}

Slide blanked(Slide slide) {
    slide.hidden = idsOf(hideableItems(slide));
    return slide;
}

Interval coarse(Interval values, bool symmetric, std::span<const double> steps) {
    const auto above = [steps](double value) {
        if (!(value > 0))
            return 1.0;
        const double decade = std::pow(10.0, std::floor(std::log10(1.1 * value)));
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
