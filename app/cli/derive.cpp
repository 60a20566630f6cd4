// The command `derive`.
#include "analysis/goals.h"
#include "analysis/inverse/inverse_solver.h"
#include "base/suggestions.h"
#include "cli/command.h"
#include "formula/printers.h"
#include "lesson/course.h"
#include "lesson/filter/filter.h"
#include "lesson/slide/asks.h"
#include "model/python.h"

namespace arcwise {

namespace {

QStringList courseIds() {
    QStringList ids;
    for (const NamedCourse& each : courses())
        ids << each.course.id;
    return ids;
}

/// The course of --course, which `styleArguments` has already checked.
Course courseArgument(const QCommandLineParser& parser) {
    return parser.isSet("course") ? courses().at(courseIds().indexOf(parser.value("course"))).course : Course{};
}

QStringList namesIn(QStringList assignments) {
    for (QString& assignment : assignments)
        assignment = assignment.section(u'=', 0, 0).trimmed();
    return assignments;
}

Expected<ViewModel> viewModelArguments(const QCommandLineParser& parser) {
    const Expected<WorkingStyle> style = styleArguments(parser);
    if (!style)
        return style.problem();
    const Expected<Scenario> scenario = scenarioArgument(parser);
    const Expected<Inverse> inverse = scenario ? inverseArguments(parser, *scenario->model) : scenario.problem();
    if (!inverse)
        return inverse.problem();
    const Model& model = *scenario->model;
    for (const QString& result : parser.values("result"))
        if (const Expected<Ask> ask = readAsk(result, model);
            indexOf(model.results, result) < 0 &&
            !(ask && (ask->term.at || ask->term.quantity.role == Role::Clearance) && parser.isSet("solution")))
            return !ask && result.contains(u'=') ? ask.problem()
                                                 : unknownName(CommandTr::tr("result"), result, idsOf(model.results));

    Slide slide{*scenario};
    slide.part<Wall>() = *wallArgument(parser, model);
    if (!namesIn(parser.positionalArguments()).contains(model.idOf(Role::Gravity)))
        useGravityOf(courseArgument(parser), slide);
    if (const Failure failure = applyObserverOption(parser, slide))
        return *failure;
    if (parser.isSet("find")) {
        const Expected<InverseAnswer> answer = solveInverse(slide.scenario, *inverse, {.digits = 6});
        if (!answer || answer->solutions.empty())
            return answer ? unmet(answer->miss) : answer.problem();
        slide.part<Inverse>() = withWall(*inverse, {});
    } else if (!inverse->goals.isEmpty()) {
        return invalid(CommandTr::tr("Give the unknown parameter with --find."));
    }
    const bool asSolution = parser.isSet("solution");
    if (asSolution && !parser.isSet("result") && !parser.isSet("find"))
        return invalid(CommandTr::tr("A worked solution needs a question. Give --result or --find."));
    if (asSolution) {
        slide.question.asks = inverse->unknowns + parser.values("result");
        slide.question.asks.removeDuplicates();
        slide.display.controls =
            among(namesIn(*withVectorsResolved(model, parser.positionalArguments())), numericParameters(model));
    }
    const Format format{.style = *style};
    const Expected<SolvedSlide> solved = solveSlide(Effort::All, slide, format);
    if (!solved)
        return solved.problem();
    ViewModel viewModel = filterSlideAfter(slide, *solved, format);
    if (!asSolution)
        focusWorking(viewModel, {.result = parser.value("result"), .everyStep = true});
    return viewModel;
}

Failure printDerivation(const QCommandLineParser& parser) {
    const QStringList names{"text", "latex", "mathml"};
    constexpr std::array markups{Markup::Text, Markup::Latex, Markup::MathMl};
    const Expected<QString> markup = choiceOption(parser, "format", names);
    const Expected<ViewModel> viewModel = markup ? viewModelArguments(parser) : markup.problem();
    if (!viewModel)
        return viewModel.problem();
    const Run& run = viewModel->working.run ? *viewModel->working.run : *viewModel->answers.run;
    // An arbitrary fraction of the duration, chosen so that no term happens to be zero there.
    constexpr double inside = 0.37;
    if (parser.isSet("json"))
        printJson(derivationJson(viewModel->working.steps, run, viewModel->format, inside * run.motion.duration));
    else
        printText(print(viewModel->working.steps, viewModel->format, {&run.motion, run.motion.duration},
                        markups[names.indexOf(*markup)]));
    return {};
}

} // namespace

QCommandLineOption notationOption() {
    return {"notation", CommandTr::tr("The symbols for the initial speed and angle"), lettersNames().join(u'|')};
}

QList<QCommandLineOption> styleOptions() {
    return {{"course", CommandTr::tr("Use this course's letters and equations"), courseIds().join(u'|')},
            {"detail", CommandTr::tr("Show each step's result, or every line with its reason"), "brief|full"},
            {"method", CommandTr::tr("Derive from areas under graphs, or by integration"), methodNames().join(u'|')},
            notationOption(),
            {"form", CommandTr::tr("The form of the equations in a worked solution"), equationsNames().join(u'|')},
            {"quote", CommandTr::tr("The standard results that a worked solution may quote"), quotedNames().join(u'|')},
            {"exact", CommandTr::tr("Use exact values at special angles")},
            {"parabola", CommandTr::tr("Standard, vertex and factored forms")}};
}

Expected<WorkingStyle> styleArguments(const QCommandLineParser& parser, WorkingStyle style) {
    const Expected<QString> detail = choiceOption(parser, "detail", {"brief", "full"});
    const Expected<QString> method = choiceOption(parser, "method", methodNames());
    const Expected<QString> letters = choiceOption(parser, "notation", lettersNames());
    const Expected<QString> equations = choiceOption(parser, "form", equationsNames());
    const Expected<QString> quoted = choiceOption(parser, "quote", quotedNames());
    const Expected<QString> course = choiceOption(parser, "course", courseIds());
    for (const Expected<QString>* choice : {&detail, &method, &letters, &equations, &quoted, &course})
        if (!*choice)
            return choice->problem();
    if (Lesson styled{.style = style}; parser.isSet("course")) {
        useCourse(courseArgument(parser), styled);
        style = styled.style;
    }
    if (parser.isSet("detail"))
        style.full = *detail == "full";
    if (parser.isSet("method"))
        style.method = static_cast<WorkingStyle::Method>(methodNames().indexOf(*method));
    if (parser.isSet("notation"))
        style.letters = static_cast<WorkingStyle::Letters>(lettersNames().indexOf(*letters));
    if (parser.isSet("form"))
        style.equations = static_cast<WorkingStyle::Equations>(equationsNames().indexOf(*equations));
    if (parser.isSet("quote"))
        style.quoted = static_cast<WorkingStyle::Quoted>(quotedNames().indexOf(*quoted));
    style.exact = style.exact || parser.isSet("exact");
    style.parabola = style.parabola || parser.isSet("parabola");
    return style;
}

Subcommand deriveCommand() {
    const QList<QCommandLineOption> own{
        {"result", CommandTr::tr("Show only the steps that lead to this result"), "NAME"},
        {"solution", CommandTr::tr("Print a worked solution for each --result, or for --find")},
        {"format", CommandTr::tr("Plain text, LaTeX for amsmath, or MathML"), "text|latex|mathml"},
        wallOption(),
        observerOption(),
        jsonOption()};
    return {"derive",
            CommandTr::tr("Print the derivation with the given values"),
            "MODEL [NAME=VALUE...] [OPTION...]",
            {"projectile height=1.5", "projectile angle=30 --detail full --result range --exact",
             "projectile --method calculus --notation suvat --format latex",
             "projectile --find angle --given range=30 --json",
             "projectile speed=15 angle=35 height=25 --solution --result flight_time --result range",
             R"*(custom --equation "x = t" --equation "y = A sin(ωt)" --detail full)*"},
            styleOptions() + problemOptions() + scenarioOptions() + own,
            printDerivation};
}

} // namespace arcwise
