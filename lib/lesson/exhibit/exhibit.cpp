#include "lesson/exhibit.h"

#include "core/tr.h"
#include "formula/tidy.h"
#include "lesson/exhibit_parts.h"
#include "lesson/features/measuring/filming.h"
#include "lesson/question/hints.h"

namespace arcwise {
namespace {

Derivation allSteps(const Run& run, const Contributions& contributions) {
    Derivation steps;
    bool withTheModels = true;
    for (const Contribution& each : contributions) {
        if (each.steps == Contribution::Steps::InsteadOfAll)
            return each.derivation;
        steps.insert(steps.end(), each.derivation.begin(), each.derivation.end());
        withTheModels = withTheModels && each.steps == Contribution::Steps::BeforeTheModels;
    }
    if (withTheModels)
        std::ranges::move(run.model().derive(run), std::back_inserter(steps));
    return steps;
}

void removeReadings(Derivation& derivation) {
    for (Step& step : derivation)
        for (std::vector<Line>* lines : {&step.lines, &step.algebra}) {
            // Such a line has no formula, and so is nothing but its reading.
            std::erase_if(*lines,
                          [](const Line& line) { return line.kind == Line::Kind::Numerical && line.right->varies; });
            for (Line& line : *lines)
                line.mayBeRead = false;
        }
}

void removePictureValues(Derivation& derivation) {
    for (Step& step : derivation)
        for (StepPicture& picture : step.pictures)
            picture.sceneAt = [sceneAt = picture.sceneAt](double t) {
                Scene scene = sceneAt(t);
                for (Mark& mark : scene.marks)
                    mark.caption.value.reset();
                return scene;
            };
}

Derivation hintsTaken(const QList<int>& counts, const Slide& slide, const SolvedSlide& solved, const Format& format) {
    const QStringList asks = questionsOn(slide);
    Derivation taken;
    for (qsizetype part = 0; part < asks.size(); ++part) {
        Derivation hints = counts.value(part) > 0 ? hintsFor(asks[part], slide, solved, format) : Derivation{};
        hints.resize(std::min<size_t>(hints.size(), counts.value(part)));
        for (const Step& hint : hints)
            taken.emplace_back(hint).title.prepend(partLetter(part, asks.size()));
    }
    return taken;
}

RevealPlan planFor(const Slide& slide, const Derivation& derivation) {
    RevealPlan plan{slide.revealOrder(), lineCount(derivation)};
    QList<int> stepLines;
    for (const Step& step : derivation)
        stepLines << 1 + static_cast<int>(step.shownLines().size());
    if (slide.hasAnswer())
        plan.gather(stepLines);
    return plan;
}

/// Sets what is still hidden, and how much of the derivation shows.
void applyReveals(Exhibit& exhibit, const Revealed& revealed, Derivation derivation) {
    using Kind = RevealItem::Kind;
    const RevealPlan& plan = exhibit.plan;
    exhibit.revealSteps = plan.steps();
    for (const RevealItem& item : plan.order)
        if (!plan.shows(revealed, item))
            exhibit.hidden << item.key();
    // The results say where the path goes, and the derivation works out the results.
    for (const auto& [item, toldBy] : {std::pair{Kind::Path, Kind::Results}, {Kind::Results, Kind::Derivation}})
        if (exhibit.hides(item) && !plan.order.contains(RevealItem{toldBy}))
            exhibit.hidden << RevealItem{toldBy}.key();

    if (exhibit.pending)
        return;
    if (!exhibit.hides(Kind::Derivation))
        exhibit.derivation = std::move(derivation);
    else if (plan.order.contains(RevealItem{Kind::Derivation}))
        exhibit.derivation = firstLines(derivation, revealed.lines);
}

void addGivens(Exhibit& exhibit, const Slide& slide, const Scenario& scenario) {
    const Model& model = slide.model();
    const QStringList unknowns = slide.unknowns();
    const QStringList controls = slide.statedParameters();
    const QStringList fitted = exhibit.hides(RevealItem::Kind::Results) ? slide.fittedParameters() : QStringList{};
    const auto readingOf = [&](const Parameter& parameter) {
        const bool withheld = fitted.contains(parameter.id) ||
                              (unknowns.contains(parameter.id) && withholds(exhibit, RevealItem::Kind::Results));
        return Reading{parameter, withheld ? std::nullopt : std::optional(scenario.value(parameter.id))};
    };
    for (const QString& line : model.recipe ? model.recipe->equations : QStringList{})
        if (!line.trimmed().isEmpty())
            exhibit.givens.push_back({{kEquationGiven, "", Unit::None, line.simplified()}, {}});
    QStringList replaced;
    for (const Alias& alias : model.aliases) {
        exhibit.aliases.push_back(readingOf(alias));
        if (!controls.contains(alias.id))
            continue;
        exhibit.givens.push_back(exhibit.aliases.back());
        replaced << alias.standsFor;
    }
    for (const Parameter& parameter : model.parameters) {
        const double value = scenario.value(parameter.id);
        exhibit.parameters.push_back(readingOf(parameter));
        // A projectile's mass and duration change nothing that is asked, unless the teacher has touched them.
        const bool idle = value == parameter.initial &&
                          (value == 0 || parameter.role == Role::Duration || parameter.role == Role::Ground ||
                           parameter.whole || (parameter.role == Role::Mass && !parameter.primary));
        if (!parameter.appliesTo(scenario.values) ||
            (((idle && !parameter.primary) || replaced.contains(parameter.id)) && !controls.contains(parameter.id)))
            continue;
        Reading given = exhibit.parameters.back();
        if (!parameter.choices.empty())
            given = {{parameter.id, "", Unit::None, parameter.label + ": " + parameter.text(value, {})}, {}};
        exhibit.givens.push_back(given);
    }
}

void addAnswers(Exhibit& exhibit, const SolvedSlide& solved, const Contributions& contributions) {
    const Run& run = solved.run();
    for (size_t i = 0; i < run.motion.results.size(); ++i)
        exhibit.results.push_back({run.model().results[i], run.motion.results[i]});
    for (const int index : run.motion.featured)
        exhibit.results[index].quantity.primary = true;
    exhibit.events = run.motion.events;
    for (const Contribution& each : contributions)
        exhibit.events.insert(exhibit.events.end(), each.events.begin(), each.events.end());
    exhibit.comparison = comparisonOf(exhibit, solved);
    exhibit.solutions = solved.solutions;
    if (solved.fit && *solved.fit)
        exhibit.fit = **solved.fit;
    exhibit.findings = findingsOf(run, contributions);
}

bool givesChannelInTime(const Line& line) {
    bool inTime = line.kind == Line::Kind::Definition && line.left->varies && line.left->quantity.role != Role::None &&
                  line.right.evaluate().size == 1;
    forEachSymbol(line.right, [&](const Expr& symbol) {
        inTime = inTime && (!symbol->varies || symbol->quantity.role == Role::Time);
    });
    return inTime;
}

/// With an observer, only those in her own letters fit the charts.
std::vector<Line> equationsInTime(const Derivation& derivation, bool seen) {
    QStringList given;
    std::vector<Line> equations;
    for (const Step& step : derivation)
        for (const Line& line : step.lines)
            if (!given.contains(line.left->quantity.id) && givesChannelInTime(line) &&
                (!seen || line.left->quantity.observed)) {
                given << line.left->quantity.id;
                equations.push_back(line);
            }
    return equations;
}

void addEquations(Exhibit& exhibit, const SolvedSlide& solved) {
    exhibit.equations = equationsInTime(exhibit.derivation, solved.view.has_value());
    // Only the main run is derived as an observer sees it, and a further body has no derivation of its own.
    std::vector<NamedTrace> others(solved.traces.begin() + 1, solved.traces.end());
    std::erase_if(others, [&](const NamedTrace& each) { return !exhibit.run || solved.view || each.beside; });
    const bool named = exhibit.run && solved.traces.size() > 1 && solved.others.empty();
    exhibit.equationsOfRuns = [main = RunEquations{named ? solved.traces[0].label : QString(), exhibit.equations},
                               others, manner = exhibit.format.manner] {
        std::vector<RunEquations> all{main};
        for (const NamedTrace& each : others) {
            const Run& run = each.trace->run;
            all.push_back({each.label, equationsInTime(run.model().derive(run.toldIn(manner)), false)});
        }
        return all;
    };
}

void narrowTo(Exhibit& exhibit, const QString& result) {
    const int index = indexOf(exhibit.model->results, result);
    if (!exhibit.stepsTo || index < 0)
        return;
    const auto& [quantity, value] = exhibit.results.at(index);
    exhibit.sought = quantity;
    exhibit.derivation = atDetail(exhibit.stepsTo(result), exhibit.format.manner.full);
    if (!exhibit.chartOf)
        for (Step& step : exhibit.derivation)
            step.pictures.clear();
    if (!exhibit.derivation.empty())
        return;
    Step& step = exhibit.derivation.emplace_back(
        Step{quantity.label, value ? Tr::tr("This is read from the motion itself. No step here works it out.")
                                   : Tr::tr("This motion has none.")});
    if (value)
        step.lines.push_back({Line::Kind::Numerical, symbol(quantity, *value), symbol(quantity, *value)});
}

Exhibit filtered(const Slide& slide, const SolvedSlide& solved, const Format& asked,
                 const std::function<Revealed(const RevealPlan&)>& revealedBy) {
    using Kind = RevealItem::Kind;
    const Format format = letteredFor(slide.model(), asked);
    Exhibit exhibit{.model = &slide.model(), .format = format, .pending = solved.missing == SolvedSlide::Missing::Run};
    const SharedRun run(solved.traces[0].trace, &solved.run());
    Contributions contributions = contributionsTo(slide, solved, format);
    const Run told = run->toldIn(format.manner);
    Derivation derivation = slideSteps(slide, told, contributions, format);
    exhibit.plan = planFor(slide, derivation);
    const Revealed revealed = revealedBy(exhibit.plan);
    // A feature that is hidden in its own right keeps only its room on the stage, so that the axes stay still.
    bool anyHidden = false;
    for (Contribution& each : contributions) {
        if (!each.hiddenBy || !exhibit.plan.order.contains(*each.hiddenBy) || revealed.items.contains(*each.hiddenBy))
            continue;
        anyHidden = true;
        each = {.scene = std::move(each.scene), .hiddenBy = each.hiddenBy};
    }
    if (anyHidden)
        derivation = slideSteps(slide, told, contributions, format);
    applyReveals(exhibit, revealed, std::move(derivation));
    if (withholds(exhibit, Kind::Results)) {
        removeReadings(exhibit.derivation);
        removePictureValues(exhibit.derivation);
    }
    if (!revealed.hints.isEmpty() && exhibit.hides(Kind::Derivation) && !exhibit.pending)
        exhibit.derivation = hintsTaken(revealed.hints, slide, solved, format);
    if (!withholds(exhibit, Kind::Results) && !exhibit.hides(Kind::Derivation))
        exhibit.stepsTo = [run, manner = format.manner](const QString& result) mutable {
            manner.extras = true;
            return stepsTowards(run->model().derive(run->toldIn(manner)), result);
        };
    // A step's picture shows the path, a chart or a result, as the ground sees it.
    const bool mayDraw =
        !exhibit.pending && !solved.view && std::ranges::all_of(exhibit.hidden, [&](const QString& key) {
            return key == RevealItem{Kind::Derivation}.key() ||
                   (slide.hasAnswer() && key == RevealItem{Kind::Results}.key());
        });
    if (mayDraw)
        exhibit.chartOf = [trace = solved.traces[0]](const QString& channel) { return channelChart(trace, channel); };
    else
        for (Step& step : exhibit.derivation)
            step.pictures.clear();

    if (!exhibit.derivation.empty() || !(withholds(exhibit, Kind::Results) || exhibit.hides(Kind::Derivation)))
        exhibit.derived =
            run->motion.firstFlight ? std::make_shared<const Run>(Run{run->scenario, *run->motion.firstFlight}) : run;
    exhibit.shotsFired = solved.shotsFired;
    addWords(exhibit, slide, solved);
    if (exhibit.hidden.isEmpty() && !exhibit.pending && !(slide.asks.isEmpty() && slide.choices.isEmpty()))
        exhibit.everyStep = [told, contributions] { return atDetail(allSteps(told, contributions), told.manner.full); };
    if (exhibit.hidden.isEmpty() && !exhibit.pending)
        exhibit.run = run;
    addEquations(exhibit, solved);
    double longest = 0;
    for (const NamedTrace& each : solved.traces)
        longest = std::max(longest, each.trace->run.motion.duration);
    if (slide.measurements && filmOn(slide))
        longest = std::max(longest, slide.measurements->points.last().t);
    exhibit.timeline =
        exhibit.hides(Kind::Results) || exhibit.hides(Kind::Path) ? coarse({0, longest}, false).high : longest;

    addGivens(exhibit, slide, run->scenario);
    for (const Contribution& each : contributions)
        exhibit.givens.insert(exhibit.givens.end(), each.givens.begin(), each.givens.end());
    if (!withholds(exhibit, Kind::Results))
        addAnswers(exhibit, solved, contributions);
    addStage(exhibit, slide, solved, contributions);
    addCharts(exhibit, slide, solved, contributions);
    return exhibit;
}

} // namespace

Derivation slideSteps(const Slide& slide, const Run& run, const Contributions& contributions, const Format& format) {
    const bool whole = (slide.asks.isEmpty() && slide.choices.isEmpty()) ||
                       std::ranges::count(contributions, Contribution::Steps::InsteadOfAll, &Contribution::steps) > 0;
    Derivation own;
    for (const Contribution& each : contributions)
        if (!whole)
            own.insert(own.end(), each.derivation.begin(), each.derivation.end());
    Derivation steps = whole ? allSteps(run, contributions) : workingFor(slide, run, std::move(own), format);
    if (!asksOf(slide).isEmpty() && (slide.posesQuestion() || slide.asksFirst()))
        removeReadings(steps);
    return atDetail(std::move(steps), format.manner.full);
}

QStringList Exhibit::findingsOn(Finding::Topic topic) const {
    QStringList texts;
    for (const Finding& finding : findings)
        if (finding.topic == topic)
            texts << finding.text;
    return texts;
}

Exhibit exhibitRevealing(const Revealed& revealed, const Slide& slide, const SolvedSlide& solved,
                         const Format& format) {
    return filtered(slide, solved, format, [&](const RevealPlan&) { return revealed; });
}

Exhibit exhibitOf(const Slide& slide, const SolvedSlide& solved, const Format& format, int reveals) {
    return filtered(slide, solved, format, [reveals](const RevealPlan& plan) { return plan.after(reveals); });
}

void peruse(Exhibit& exhibit, const Perusal& perusal) {
    if (perusal.everyStep && exhibit.everyStep)
        exhibit.derivation = exhibit.everyStep();
    narrowTo(exhibit, perusal.result);
    if (perusal.toggled.isEmpty())
        return;
    for (Step& step : exhibit.derivation)
        step.open = step.open != perusal.toggled.contains(step.title);
    numberEquations(exhibit.derivation);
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
