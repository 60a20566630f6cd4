// The controls for a textbook problem: what is given, and what is to be found.
#include "analysis/clearance.h"
#include "analysis/goals.h"
#include "base/tr.h"
#include "lesson/features/additions.h"
#include "lesson/features/probe.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"
#include "model/bodies.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

std::vector<Choice> channelChoices(const Model& model) {
    std::vector<Choice> choices;
    for (const Channel& channel : model.channels)
        choices.push_back({channel.id, channel.label});
    return choices;
}

/// A result goal is identified by the result's id, and the other kinds by their names in lesson files.
std::vector<Choice> goalChoices(const Model& model) {
    std::vector<Choice> choices = resultChoices(model);
    if (model.abilities.launch)
        choices.push_back({clearanceQuantity().id, clearanceQuantity().label});
    if (numericParameters(model).size() > 1)
        choices.push_back({"relation", WindowTr::tr("A relation between the values:")});
    if (!model.spatial)
        choices.push_back({"through", WindowTr::tr("Passes through a point")});
    choices.insert(choices.end(), {{"state", WindowTr::tr("A value at a given time or point")},
                                   {"maximum", WindowTr::tr("Maximum possible:")},
                                   {"minimum", WindowTr::tr("Minimum possible:")}});
    return choices;
}

constexpr auto problemOn = partOrDefault<Inverse>;

Parameter fieldFor(const Quantity& quantity) {
    return {quantity, 0, {-1e15, 1e15}, {}};
}

/// The channel's value, rounded, at a given fraction of the motion's duration.
double valueAlong(const ViewModel& viewModel, const QString& channel, double fraction) {
    const SharedRun& run = viewModel.answers.run;
    if (!run)
        return 1;
    const double value =
        run->channel(indexOf(viewModel.model->channels, channel), run->motion.at(fraction * run->motion.duration));
    return std::clamp(roundedToFigures(value, 2), -1e9, 1e9);
}

/// The results in the order in which problems usually give them. Those that the run lacks come last.
QStringList likelyResults(const ViewModel& viewModel) {
    const Model& model = *viewModel.model;
    QStringList ids = QStringList{model.idOf(Role::Range), model.idOf(Role::FlightTime)} + idsOf(model.results);
    ids.removeAll({});
    std::ranges::stable_partition(
        ids, [&](const QString& id) { return !viewModel.answers.run || viewModel.answers.run->result(id); });
    return ids;
}

/// Equal launch speeds for two bodies, equal components for one, and otherwise the first two parameters.
Goal relationFor(const Model& model) {
    const QStringList ids = model.origin.bodyCount > 1
                                ? QStringList{model.idOf(Role::LaunchSpeed), bodyParameter(model, 1, Role::LaunchSpeed)}
                            : model.aliases.size() > 1 ? idsOf(model.aliases)
                                                       : numericParameters(model);
    return {.result = ids.at(1), .formula = ids.at(0)};
}

bool isRelation(const Goal& goal, const Model& model) {
    return goal.kind == Goal::Kind::Result && !goalResultIds(model).contains(goal.result);
}

/// A new goal starts at what the current run gives, so that the picture does not jump.
Goal goalFor(const QString& id, qsizetype slot, const ViewModel& viewModel) {
    const Model& model = *viewModel.model;
    const double fraction = 0.7 - 0.25 * static_cast<double>(slot);
    const auto along = [&](Role role) {
        return model.channel(role) ? valueAlong(viewModel, model.idOf(role), fraction) : 0;
    };
    if (id == "through")
        return {.kind = Goal::Kind::Through, .point = {along(Role::X), along(Role::Y)}};
    if (id == "state")
        return {.kind = Goal::Kind::State,
                .result = model.channel(Role::Y) ? model.idOf(Role::Y) : model.channels.back().id,
                .value = along(Role::Y),
                .at = model.channels.front().id,
                .atValue = along(Role::Time)};
    if (id == "relation")
        return relationFor(model);
    if (id == clearanceQuantity().id)
        return {Goal::Kind::Result, id};
    if (id == "maximum")
        return {Goal::Kind::Maximum, likelyResults(viewModel)[0]};
    if (id == "minimum")
        return {Goal::Kind::Minimum,
                model.abilities.launch ? model.idOf(Role::LaunchSpeed) : likelyResults(viewModel)[0]};
    return {Goal::Kind::Result, id,
            roundedToFigures(viewModel.answers.run ? viewModel.answers.run->result(id).value_or(1) : 1, 2)};
}

void setProblem(Slide& slide, Inverse inverse) {
    // A condition can be about a parameter only if it is an unknown.
    for (const Goal& goal : inverse.goals)
        if (goal.kind != Goal::Kind::State && slide.scenario.has(goal.result) &&
            inverse.unknowns.size() < kMostUnknowns)
            setListed(inverse.unknowns, goal.result, true);
    slide.part<Inverse>() = inverse == Inverse{} ? std::nullopt : std::optional(inverse);
    if (slide.part<Target>() && !inverse.unknowns.isEmpty())
        slide.part<Target>()->aim = Target::Aim::Free;
}

void setUnknown(Slide& slide, qsizetype slot, const QString& id, const ViewModel& viewModel) {
    Inverse inverse = problemOn(slide);
    inverse.unknowns.resize(kMostUnknowns);
    inverse.unknowns[slot] = id;
    inverse.unknowns.removeAll({});
    inverse.unknowns.removeDuplicates();
    for (const QString& result : likelyResults(viewModel))
        if (inverse.goals.size() < inverse.unknowns.size() &&
            std::ranges::count(inverse.goals, result, &Goal::result) == 0)
            inverse.goals << goalFor(result, inverse.goals.size(), viewModel);
    if (id.isEmpty())
        inverse.goals.resize(std::min(inverse.goals.size(), inverse.unknowns.size()));
    setProblem(slide, inverse);
}

/// Lets the row take a relation, such as −x for y, as well as a number.
void takeMoment(ToolForm& form, ParameterRow& row, const ToolForm::Get<QString>& channel,
                const ToolForm::Set<const When&>& set) {
    row.takeText([&form, channel, set](const QString& text) -> Failure {
        Document& document = form.workspace.document;
        const Expected<When> when =
            readWhen(channel(document.slide()), text, form.model(), document.viewModel().format);
        if (!when)
            return when.problem();
        return document.edit(WindowTr::tr("Given"), [&](Slide& slide) { set(slide, *when); });
    });
}

/// The controls for one of the problem's given facts.
struct GoalRows {
    ToolForm& form;
    qsizetype slot;

    Goal goal(const Slide& slide) const { return problemOn(slide).goals.value(slot); }
    QString named(const char* part) const { return part + QString::number(slot); }

    void change(Slide& slide, const std::function<void(Goal&)>& edit) const {
        Inverse inverse = problemOn(slide);
        if (slot < inverse.goals.size())
            edit(inverse.goals[slot]);
        setProblem(slide, inverse);
    }

    void onlyFor(const QList<Goal::Kind>& kinds) const {
        form.when([*this, kinds](const Slide& slide) {
            return slot < problemOn(slide).goals.size() && kinds.contains(goal(slide).kind);
        });
    }

    void addKind() const {
        form.when([slot = slot](const Slide& slide) { return problemOn(slide).goals.size() >= slot; });
        form.addChoice(
            named("given"), {},
            afterPrompt(slot == 0 ? WindowTr::tr("Choose a condition…") : WindowTr::tr("Add another condition…"),
                        goalChoices(form.model())),
            [*this](const Slide& slide) {
                if (slot < problemOn(slide).goals.size() && isRelation(goal(slide), slide.model()))
                    return QString("relation");
                return goal(slide).kind == Goal::Kind::Result ? goal(slide).result
                                                              : goalNames()[static_cast<int>(goal(slide).kind)];
            },
            [*this](Slide& slide, const QString& id) {
                Inverse inverse = problemOn(slide);
                if (slot < inverse.goals.size())
                    inverse.goals.removeAt(slot);
                if (id == clearanceQuantity().id)
                    ensureWall(slide, form.workspace.viewModel().answers.run);
                if (!id.isEmpty())
                    inverse.goals.insert(slot, goalFor(id, slot, form.workspace.viewModel()));
                setProblem(slide, inverse);
            });
    }

    /// The field accepts a formula as well as a number.
    void addValue() const {
        form.addNumber(
            [*this](const Slide& slide) {
                Parameter field = fieldFor(*quantityOf(goal(slide), slide.model()));
                field.label = plainSymbol(field.symbol);
                return field;
            },
            [*this](const Slide& slide) { return goal(slide).value; }, {},
            [*this](ParameterRow& row) {
                row.takeText([*this](const QString& text) -> Failure {
                    Document& document = form.workspace.document;
                    const Expected<Goal> typed =
                        withRightSide(goal(document.slide()), text, form.model(), document.viewModel().format);
                    if (!typed)
                        return typed.problem();
                    return document.edit(WindowTr::tr("Given"),
                                         [&](Slide& slide) { change(slide, [&](Goal& each) { each = *typed; }); });
                });
            },
            [*this](ParameterRow& row, const Slide& slide) { row.setFormula(goal(slide).formula); });
    }

    void addState() const {
        onlyFor({Goal::Kind::State});
        const auto addChannel = [this](const char* part, const QString& label, QString Goal::* channel,
                                       double Goal::* value) {
            form.addChoice(
                named(part), label, channelChoices(form.model()),
                [*this, channel](const Slide& slide) { return goal(slide).*channel; },
                [*this, channel, value](Slide& slide, const QString& id) {
                    change(slide, [&](Goal& each) {
                        each.*channel = id;
                        if (channel == &Goal::at)
                            each.atFormula.clear();
                        each.*value =
                            valueAlong(form.workspace.viewModel(), id, 0.7 - 0.25 * static_cast<double>(slot));
                    });
                });
        };
        addChannel("channel", {}, &Goal::result, &Goal::value);
        addValue();
        form.joinLastTwo();
        //: Between two lists, as in "Height 5 m when Time 1 s"
        addChannel("when", WindowTr::tr("when"), &Goal::at, &Goal::atValue);
        form.addNumber(
            [*this](const Slide& slide) {
                Parameter field = fieldFor(slide.model().channels[indexOf(slide.model().channels, goal(slide).at)]);
                field.id = named("moment");
                field.label = plainSymbol(field.symbol);
                return field;
            },
            [*this](const Slide& slide) { return goal(slide).atValue; }, {},
            [*this](ParameterRow& row) {
                takeMoment(
                    form, row, [*this](const Slide& slide) { return goal(slide).at; },
                    [*this](Slide& slide, const When& when) {
                        change(slide, [&](Goal& each) {
                            std::tie(each.atValue, each.atFormula) = std::tie(when.value, when.formula);
                        });
                    });
            },
            [*this](ParameterRow& row, const Slide& slide) { row.setFormula(goal(slide).atFormula); });
        form.joinLastTwo();
    }

    void addPoint() const {
        onlyFor({Goal::Kind::Through});
        form.addRow({});
        for (double Vec3::* part : {&Vec3::x, &Vec3::y}) {
            const QString symbol(part == &Vec3::x ? u'x' : u'y');
            const auto point = [*this](const Slide& slide) {
                return followsTarget(slide, slot) ? slide.part<Target>()->point : goal(slide).point;
            };
            form.addNumber(
                {{named("point") + symbol, symbol, Unit::Metre, symbol,
                  part == &Vec3::x ? Hue::Horizontal : Hue::Vertical},
                 0,
                 {-1e9, 1e9},
                 {}},
                [=](const Slide& slide) { return point(slide).*part; },
                [=, *this](Slide& slide, double value) {
                    Vec3 moved = point(slide);
                    moved.*part = value;
                    if (followsTarget(slide, slot))
                        placeTarget(slide, moved);
                    change(slide, [&](Goal& each) { each.point = moved; });
                });
            form.joinLastTwo();
        }
    }

    void addAll() const {
        addKind();
        const auto onlyIfRelation = [this](bool wanted) {
            form.when([*this, wanted](const Slide& slide) {
                return slot < problemOn(slide).goals.size() && goal(slide).kind == Goal::Kind::Result &&
                       isRelation(goal(slide), slide.model()) == wanted;
            });
        };
        onlyIfRelation(false);
        addValue();
        form.joinLastTwo();
        onlyIfRelation(true);
        form.addChoice(
            named("related"), {}, parameterChoices(form.model()),
            [*this](const Slide& slide) { return goal(slide).result; },
            [*this](Slide& slide, const QString& id) {
                slide.part<Inverse>()->unknowns.removeAll(goal(slide).result);
                change(slide, [&](Goal& each) { each.result = id; });
            });
        addValue();
        form.joinLastTwo();
        onlyFor({Goal::Kind::Maximum, Goal::Kind::Minimum});
        std::vector<Choice> extremes = resultChoices(form.model());
        std::ranges::copy(parameterChoices(form.model()), std::back_inserter(extremes));
        form.addChoice(
            named("extreme"), {}, extremes, [*this](const Slide& slide) { return goal(slide).result; },
            [*this](Slide& slide, const QString& id) { change(slide, [&](Goal& each) { each.result = id; }); });
        form.joinLastTwo();
        addState();
        addPoint();
    }
};

void addAdoptButtons(ToolForm& form) {
    QList<QPushButton*> buttons;
    for (size_t i = 0; i < 3; ++i)
        buttons << form.editButton(
            QString("adopt%1").arg(i), WindowTr::tr("Use solution %1").arg(i + 1),
            [&form, i](Slide& slide) { adoptSolution(slide, form.workspace.viewModel().answers.solutions.at(i)); });
    form.addRow({buttons[0], buttons[1], buttons[2], nullptr}, [&form, buttons](const Slide&) {
        for (qsizetype i = 0; i < buttons.size(); ++i)
            setShown(*buttons[i], i < std::ssize(form.workspace.viewModel().answers.solutions));
    });
}

void addProbe(ToolForm& form) {
    std::vector<Choice> moments;
    for (const Channel& channel : form.model().channels)
        moments.push_back({channel.id, WindowTr::tr("Values at a given: %1").arg(channel.label)});
    const auto probe = partOrDefault<Probe>;
    form.when();
    form.addChoice(
        "state_at", {}, afterPrompt(WindowTr::tr("Show the values at a given time or point…"), moments),
        [=](const Slide& slide) { return probe(slide).channel; },
        [&form](Slide& slide, const QString& id) {
            slide.part<Probe>().reset();
            if (!id.isEmpty())
                slide.part<Probe>() = Probe{{id, valueAlong(form.workspace.viewModel(), id, 0.2)}};
        });
    form.when(hasPart<Probe>);
    form.addNumber(
        [=](const Slide& slide) {
            return fieldFor(slide.model().channels[indexOf(slide.model().channels, probe(slide).channel)]);
        },
        [=](const Slide& slide) { return probe(slide).value; }, {},
        [=, &form](ParameterRow& row) {
            takeMoment(
                form, row, [=](const Slide& slide) { return probe(slide).channel; },
                [](Slide& slide, const When& when) { slide.part<Probe>() = Probe{when}; });
        },
        [=](ParameterRow& row, const Slide& slide) { row.setFormula(probe(slide).formula); });
    form.addFindings(Finding::Topic::Probe);
}

} // namespace

void buildSolveTool(ToolForm& form) {
    form.addHeading(WindowTr::tr("Given the values on the sliders, and"));
    for (qsizetype slot = 0; slot < kMostUnknowns; ++slot)
        GoalRows{form, slot}.addAll();
    form.when([&form](const Slide& slide) {
        return form.model().abilities.launch &&
               std::ranges::count(problemOn(slide).goals, Goal::Kind::Result, &Goal::kind) > 0 &&
               problemOn(slide).goals.size() == 1 && problemOn(slide).unknowns.isEmpty();
    });
    form.addHint(WindowTr::tr("A value can be an expression, or use another result, such as 2H."));
    form.when();
    form.addHeading(WindowTr::tr("Find"));
    for (qsizetype slot = 0; slot < kMostUnknowns; ++slot) {
        form.when([slot](const Slide& slide) { return problemOn(slide).unknowns.size() >= slot; });
        form.addChoice(
            QString("find%1").arg(slot), {},
            afterPrompt(slot == 0 ? WindowTr::tr("Choose the unknown…") : WindowTr::tr("Add another unknown…"),
                        parameterChoices(form.model())),
            [slot](const Slide& slide) { return problemOn(slide).unknowns.value(slot); },
            [slot, &form](Slide& slide, const QString& id) {
                setUnknown(slide, slot, id, form.workspace.viewModel());
            });
        if (slot == 1)
            form.joinLastTwo();
    }
    form.addFindings(Finding::Topic::Problem);
    form.when([&form](const Slide&) { return !form.workspace.viewModel().answers.solutions.empty(); });
    addAdoptButtons(form);
    addProbe(form);
}

} // namespace arcwise
