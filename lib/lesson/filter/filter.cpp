#include "lesson/filter/filter.h"

#include "base/axis_limits.h"
#include "base/tr.h"
#include "formula/tidy.h"
#include "lesson/filter/filter_steps.h"
#include "lesson/question/hints.h"

namespace arcwise {
namespace {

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
    const RevealPlan& plan = exhibit.reveals.plan;
    exhibit.reveals.steps = plan.steps();
    for (const RevealItem& item : plan.order)
        if (!plan.shows(revealed, item))
            exhibit.reveals.hidden << item.key();
    // The results say where the path goes, and the derivation works out the results.
    for (const auto& [item, toldBy] : {std::pair{Kind::Path, Kind::Results}, {Kind::Results, Kind::Derivation}})
        if (exhibit.hides(item) && !plan.order.contains(RevealItem{toldBy}))
            exhibit.reveals.hidden << RevealItem{toldBy}.key();

    if (exhibit.pending)
        return;
    if (!exhibit.hides(Kind::Derivation))
        exhibit.working.steps = std::move(derivation);
    else if (plan.order.contains(RevealItem{Kind::Derivation}))
        exhibit.working.steps = firstLines(derivation, revealed.lines);
}

bool givesChannelInTime(const Line& line) {
    bool inTime = line.kind == Line::Kind::Definition && line.left->varies && line.left->quantity.role != Role::None &&
                  line.left->quantity.unit != Unit::Joule && line.right.evaluate().size == 1;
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
    exhibit.working.equations = equationsInTime(exhibit.working.steps, solved.frame.has_value());
    // Only the main run is derived as an observer sees it, and a further body has no derivation of its own.
    std::vector<NamedTrace> others(solved.traces.begin() + 1, solved.traces.end());
    std::erase_if(others, [&](const NamedTrace& each) { return !exhibit.answers.run || solved.frame || each.beside; });
    const bool named = exhibit.answers.run && solved.traces.size() > 1 && solved.others.empty();
    exhibit.working.equationsOfRuns =
        [main = RunEquations{named ? solved.traces[0].label : QString(), exhibit.working.equations}, others,
         manner = exhibit.format.manner] {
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
    if (!exhibit.working.stepsTo || index < 0)
        return;
    const auto& [quantity, value] = exhibit.answers.results.at(index);
    exhibit.working.sought = quantity;
    exhibit.working.steps = atDetail(exhibit.working.stepsTo(result), exhibit.format.manner.full);
    if (!exhibit.working.chartOf)
        for (Step& step : exhibit.working.steps)
            step.pictures.clear();
    if (!exhibit.working.steps.empty())
        return;
    Step& step = exhibit.working.steps.emplace_back(
        Step{quantity.label, value ? Tr::tr("This is read from the motion itself. No step here works it out.")
                                   : Tr::tr("This motion has none.")});
    if (value)
        step.lines.push_back({Line::Kind::Numerical, symbol(quantity, *value), symbol(quantity, *value)});
}

Exhibit filtered(const Slide& slide, const SolvedSlide& solved, const Format& asked,
                 const std::function<Revealed(const RevealPlan&)>& revealedBy) {
    using Kind = RevealItem::Kind;
    const Format format = letteredFor(slide.model(), asked);
    Exhibit exhibit{
        .model = hold(slide.model()), .format = format, .pending = solved.missing == SolvedSlide::Missing::Run};
    const SharedRun run(solved.traces[0].trace, &solved.run());
    Contributions contributions = contributionsTo(slide, solved, format);
    const Run told = run->toldIn(format.manner);
    Derivation derivation = slideSteps(slide, told, contributions, format);
    exhibit.reveals.plan = planFor(slide, derivation);
    const Revealed revealed = revealedBy(exhibit.reveals.plan);
    // A feature that is hidden in its own right keeps only its room on the stage, so that the axes stay still.
    bool anyHidden = false;
    for (Contribution& each : contributions) {
        if (!each.hiddenBy || !exhibit.reveals.plan.order.contains(*each.hiddenBy) ||
            revealed.items.contains(*each.hiddenBy))
            continue;
        anyHidden = true;
        each = {.scene = std::move(each.scene), .hiddenBy = each.hiddenBy};
    }
    if (anyHidden)
        derivation = slideSteps(slide, told, contributions, format);
    applyReveals(exhibit, revealed, std::move(derivation));
    if (withholds(exhibit, Kind::Results)) {
        removeReadings(exhibit.working.steps);
        removePictureValues(exhibit.working.steps);
    }
    if (!revealed.hints.isEmpty() && exhibit.hides(Kind::Derivation) && !exhibit.pending)
        exhibit.working.steps = hintsTaken(revealed.hints, slide, solved, format);
    if (!withholds(exhibit, Kind::Results) && !exhibit.hides(Kind::Derivation))
        exhibit.working.stepsTo = [run, manner = format.manner](const QString& result) mutable {
            manner.extras = true;
            return stepsTowards(run->model().derive(run->toldIn(manner)), result);
        };
    // A step's picture shows the path, a chart or a result, as the ground sees it.
    const bool mayDraw =
        !exhibit.pending && !solved.frame && std::ranges::all_of(exhibit.reveals.hidden, [&](const QString& key) {
            return key == RevealItem{Kind::Derivation}.key() ||
                   (slide.hasAnswer() && key == RevealItem{Kind::Results}.key());
        });
    if (mayDraw)
        exhibit.working.chartOf = [trace = solved.traces[0]](const QString& channel) {
            return channelChart(trace, channel);
        };
    else
        for (Step& step : exhibit.working.steps)
            step.pictures.clear();

    if (!exhibit.working.steps.empty() || !(withholds(exhibit, Kind::Results) || exhibit.hides(Kind::Derivation)))
        exhibit.working.run =
            run->motion.firstFlight ? std::make_shared<const Run>(Run{run->scenario, *run->motion.firstFlight}) : run;
    exhibit.progress = solved.progress;
    addWords(exhibit, slide, solved);
    if (exhibit.reveals.hidden.isEmpty() && !exhibit.pending &&
        !(slide.question.asks.isEmpty() && slide.question.choices.isEmpty()))
        exhibit.working.everyStep = [told, contributions] {
            return atDetail(allSteps(told, contributions), told.manner.full);
        };
    if (exhibit.reveals.hidden.isEmpty() && !exhibit.pending)
        exhibit.answers.run = run;
    addEquations(exhibit, solved);
    double longest = 0;
    for (const NamedTrace& each : solved.traces)
        longest = std::max(longest, each.trace->run.motion.duration);
    for (const Contribution& each : contributions)
        longest = std::max(longest, each.duration);
    exhibit.playback.duration =
        exhibit.hides(Kind::Results) || exhibit.hides(Kind::Path) ? coarse({0, longest}, false).high : longest;

    addGivens(exhibit, slide, run->scenario, contributions);
    if (!withholds(exhibit, Kind::Results))
        addAnswers(exhibit, solved, contributions);
    addStage(exhibit, slide, solved, contributions);
    addCharts(exhibit, slide, solved, contributions);
    return exhibit;
}

} // namespace

QStringList Exhibit::findingsOn(Finding::Topic topic) const {
    QStringList texts;
    for (const Finding& finding : answers.findings)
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
    if (perusal.everyStep && exhibit.working.everyStep)
        exhibit.working.steps = exhibit.working.everyStep();
    narrowTo(exhibit, perusal.result);
    if (perusal.toggled.isEmpty())
        return;
    for (Step& step : exhibit.working.steps)
        step.open = step.open != perusal.toggled.contains(step.title);
    numberEquations(exhibit.working.steps);
}

Slide blanked(Slide slide) {
    slide.display.hidden = idsOf(hideableItems(slide));
    return slide;
}

} // namespace arcwise
