// The controls for a textbook problem.
#include "core/tr.h"
#include "lesson/edits.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

QString named(const Quantity& quantity) {
    return quantity.label + "  " + plainSymbol(quantity.symbol);
}

std::vector<Choice> orNothing(std::vector<Choice> choices) {
    //: Completes "Find …" and "State at …"
    choices.insert(choices.begin(), {"", WindowTr::tr("nothing")});
    return choices;
}

std::vector<Choice> goalChoices(const Model& model) {
    std::vector<Choice> choices = resultChoices(model);
    if (model.thrown)
        choices.push_back({"through", WindowTr::tr("It passes through a point")});
    for (const Quantity& result : model.results)
        if (result.primary && result.unit != Unit::Degree)
            choices.push_back({"max:" + result.id, WindowTr::tr("%1 is greatest").arg(result.label)});
    return choices;
}

QString goalId(const Goal& goal) {
    return goal.kind == Goal::Kind::Through ? "through"
                                            : (goal.kind == Goal::Kind::Maximum ? "max:" : "") + goal.result;
}

/// A new goal starts at what the current run gives, so that the picture does not jump.
Goal goalFor(const QString& id, Slide& slide, const Exhibit& exhibit) {
    if (id.startsWith("max:"))
        return {Goal::Kind::Maximum, id.mid(4)};
    if (id == "through") {
        ensureTarget(slide, exhibit);
        return {Goal::Kind::Through};
    }
    return {Goal::Kind::Result, id, roundedToFigures(exhibit.run ? exhibit.run->result(id).value_or(1) : 1, 2)};
}

Inverse problemOn(const Slide& slide) {
    return slide.inverse.value_or(Inverse{});
}

void setUnknown(Slide& slide, qsizetype place, const QString& id, const Exhibit& exhibit) {
    Inverse inverse = problemOn(slide);
    inverse.unknowns.resize(2);
    inverse.unknowns[place] = id;
    if (inverse.unknowns[0].isEmpty())
        inverse.unknowns.clear();
    inverse.unknowns.removeAll({});
    inverse.unknowns.removeDuplicates();
    const std::vector<Quantity>& results = slide.model().results;
    for (const QString& result :
         QStringList{slide.model().idOf(Role::Range), slide.model().idOf(Role::FlightTime)} + idsOf(results))
        if (inverse.goals.size() < inverse.unknowns.size() && indexOf(results, result) >= 0 &&
            inverse.goals.value(0).result != result)
            inverse.goals << goalFor(result, slide, exhibit);
    inverse.goals.resize(inverse.unknowns.size());
    slide.inverse = inverse.unknowns.isEmpty() ? std::nullopt : std::optional(inverse);
    if (slide.target)
        slide.target->aim = Target::Aim::Free;
}

void addGoal(ToolForm& form, qsizetype place) {
    const auto goal = [place](const Slide& slide) { return problemOn(slide).goals.value(place); };
    const auto present = [place](const Slide& slide) { return problemOn(slide).goals.size() > place; };
    const auto setGoal = [place](Slide& slide, const Goal& changed) {
        if (slide.inverse)
            slide.inverse->goals[place] = changed;
    };
    form.when(present);
    form.addChoice(
        QString("given%1").arg(place), place == 0 ? WindowTr::tr("Given") : WindowTr::tr("and"),
        goalChoices(form.model()), [=](const Slide& slide) { return goalId(goal(slide)); },
        [=, &form](Slide& slide, const QString& id) { setGoal(slide, goalFor(id, slide, form.workspace.exhibit())); });
    form.when([=](const Slide& slide) { return present(slide) && goal(slide).kind == Goal::Kind::Result; });
    form.addNumber(
        [=](const Slide& slide) {
            return Parameter{
                slide.model().results[indexOf(slide.model().results, goal(slide).result)], 0, {-1e15, 1e15}, {}};
        },
        [=](const Slide& slide) { return goal(slide).value; },
        [=](Slide& slide, double value) { setGoal(slide, {Goal::Kind::Result, goal(slide).result, value}); });
}

void addAdoptButtons(ToolForm& form) {
    QList<QPushButton*> buttons;
    for (size_t i = 0; i < 3; ++i)
        buttons << form.editButton(
            QString("adopt%1").arg(i), WindowTr::tr("Keep solution %1").arg(i + 1),
            [&form, i](Slide& slide) { adoptSolution(slide, form.workspace.exhibit().solutions.at(i)); });
    form.addRow({buttons[0], buttons[1], buttons[2], nullptr}, [&form, buttons](const Slide&) {
        for (qsizetype i = 0; i < buttons.size(); ++i)
            setShown(*buttons[i], i < std::ssize(form.workspace.exhibit().solutions));
    });
}

void addProbe(ToolForm& form) {
    std::vector<Choice> channels;
    for (const Role role : {Role::Time, Role::X, Role::Y, Role::Z, Role::Radius})
        if (const Channel* channel = form.model().channel(role))
            channels.push_back({channel->id, named(*channel)});
    const auto probe = [](const Slide& slide) { return slide.probe.value_or(Probe{}); };
    form.when();
    form.addChoice(
        "state_at", WindowTr::tr("State at"), orNothing(channels),
        [=](const Slide& slide) { return probe(slide).channel; },
        [&form](Slide& slide, const QString& id) {
            const SharedRun& run = form.workspace.exhibit().run;
            const int channel = indexOf(slide.model().channels, id);
            slide.probe.reset();
            if (channel >= 0)
                slide.probe =
                    Probe{id, run ? std::clamp(roundedToFigures(
                                                   run->channel(channel, run->motion.at(run->motion.duration / 5)), 1),
                                               -1e15, 1e15)
                                  : 1};
        });
    form.when([](const Slide& slide) { return slide.probe.has_value(); });
    form.addNumber(
        [=](const Slide& slide) {
            return Parameter{
                slide.model().channels[indexOf(slide.model().channels, probe(slide).channel)], 0, {-1e15, 1e15}, {}};
        },
        [=](const Slide& slide) { return probe(slide).value; },
        [=](Slide& slide, double value) { slide.probe = Probe{probe(slide).channel, value}; });
    form.addFindings(Finding::Topic::Probe);
}

} // namespace

void buildSolveTool(ToolForm& form) {
    form.when([](const Slide& slide) { return !slide.inverse; });
    form.addHint(WindowTr::tr("Set what the problem states with the sliders, then choose what it asks for."));
    for (const qsizetype place : {0, 1}) {
        form.when([place](const Slide& slide) { return place == 0 || slide.inverse; });
        form.addChoice(
            QString("find%1").arg(place), place == 0 ? WindowTr::tr("Find") : WindowTr::tr("and"),
            orNothing(parameterChoices(form.model())),
            [place](const Slide& slide) { return problemOn(slide).unknowns.value(place); },
            [place, &form](Slide& slide, const QString& id) {
                setUnknown(slide, place, id, form.workspace.exhibit());
            });
    }
    addGoal(form, 0);
    addGoal(form, 1);
    form.when([](const Slide& slide) {
        return slide.target && std::ranges::count(problemOn(slide).goals, Goal::Kind::Through, &Goal::kind) > 0;
    });
    addTargetFields(form);
    form.addFindings(Finding::Topic::Problem);
    form.when([&form](const Slide&) { return !form.workspace.exhibit().solutions.empty(); });
    addAdoptButtons(form);
    addProbe(form);
}

} // namespace arcwise
