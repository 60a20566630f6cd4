#include "cli/figure_arguments.h"

#include "algebra/amount.h"
#include "base/suggestions.h"
#include "lesson/question/proofreading.h"
#include "lesson/slide/comparison.h"

namespace arcwise {
namespace {

using AxisChange = std::function<Failure(AxisStyle& axis, Unit unit, const Slide& slide)>;

/// The axes that show the named quantity, on the slide's charts and on its stage.
std::vector<AxisStyle*> axesShowing(const Channel& quantity, Slide& slide) {
    const Model& model = slide.model();
    std::vector<std::pair<QString, AxisStyle PictureStyle::*>> found;
    for (const QString& id : slide.display.charts) {
        const ChartKind chart = *readChartKind(id, model);
        if (chart.channels.contains(quantity.id))
            found.emplace_back(id, &PictureStyle::y);
        if (id != kEnergyBars && (chart.against.isEmpty() ? quantity.role == Role::Time : chart.against == quantity.id))
            found.emplace_back(id, &PictureStyle::x);
    }
    if (const Role across = model.isGraph() ? Role::Time : Role::X;
        !model.spatial && (quantity.role == across || quantity.role == Role::Y))
        found.emplace_back(kStagePicture, quantity.role == across ? &PictureStyle::x : &PictureStyle::y);
    std::vector<AxisStyle*> axes;
    for (const auto& [id, axis] : found)
        axes.push_back(&(slide.display.styles[id].*axis));
    return axes;
}

Failure changeAxes(const QString& option, const QString& name, QList<Slide>& slides, const AxisChange& change) {
    bool isKnown = false;
    bool isShown = false;
    for (Slide& slide : slides) {
        const std::optional<Channel> quantity = plottableChannel(slide.model(), name);
        isKnown = isKnown || quantity;
        for (AxisStyle* axis : quantity ? axesShowing(*quantity, slide) : std::vector<AxisStyle*>{}) {
            isShown = true;
            if (const Failure failure = change(*axis, quantity->unit, slide))
                return invalid(QString("%1 %2: %3").arg(option, name, failure->message));
        }
    }
    if (!isKnown)
        return unknownName(CommandTr::tr("axis"), name, idsOf(slides[0].model().channels));
    if (!isShown)
        return unmet(CommandTr::tr("%1: no chart has “%2” on an axis. Add one with --charts.").arg(option, name));
    return {};
}

/// LOW..HIGH, and then optionally :STEP. Either end may be left out.
Expected<AxisScale> scaleFrom(const QString& text, Unit unit) {
    const QString range = text.section(u':', 0, 0);
    if (!range.contains("..") || range.contains("..."))
        return invalid(CommandTr::tr("Write the range as LOW..HIGH, such as 0..30."));
    AxisScale scale;
    for (const auto& [part, typed] : {std::pair{&scale.low, range.section("..", 0, 0)},
                                      {&scale.high, range.section("..", 1)},
                                      {&scale.step, text.section(u':', 1)}}) {
        if (typed.trimmed().isEmpty())
            continue;
        const Expected<double> value = parseValue(typed, unit);
        if (!value)
            return invalid(value.problem().message + u'.');
        *part = *value;
    }
    const Failure failure = scale.check();
    return failure ? Expected<AxisScale>(*failure) : scale;
}

Failure applyComparison(const QCommandLineParser& parser, QList<Slide>& slides) {
    if (!parser.isSet("compare"))
        return {};
    const QString assignment = parser.value("compare");
    if (parser.values("compare").size() > 1 || !assignment.contains(u'='))
        return invalid(CommandTr::tr("compare: give one parameter and its values, such as angle=30,45,60."));
    const QString name = assignment.section(u'=', 0, 0).trimmed();
    bool isKnown = false;
    for (Slide& slide : slides) {
        const Parameter* parameter = slide.model().settable(name);
        if (!parameter)
            continue;
        isKnown = true;
        const Expected<QList<double>> values = readValueList(assignment.section(u'=', 1).split(u','), *parameter);
        if (Failure failure = values ? compareValues(slide, name, *values) : values.problem())
            return failure;
    }
    return isKnown ? Failure{} : unknownName(CommandTr::tr("parameter"), name, idsOf(settables(slides[0].model())));
}

Failure chooseCharts(const QCommandLineParser& parser, Slide& slide) {
    if (parser.isSet("charts"))
        slide.display.charts = parser.value("charts").remove(u' ').split(u',');
    slide.display.charts.removeDuplicates();
    for (const QString& id : slide.display.charts)
        if (const Expected<ChartKind> chart = readChartKind(id, slide.model()); !chart)
            return chart.problem();
    const Expected<QString> grid = choiceOption(parser, "grid", gridNames());
    if (!grid)
        return grid.problem();
    for (const QString& id : parser.isSet("grid") ? pictureIds(slide.model(), slide.display.charts) : QStringList{})
        slide.display.styles[id].grid = static_cast<Grid>(gridNames().indexOf(*grid));
    return {};
}

} // namespace

QList<QCommandLineOption> figureStyleOptions() {
    return {{"compare", CommandTr::tr("Draw one run for each value of a parameter"), "NAME=V1,V2,..."},
            {"axis", CommandTr::tr("The range, and optionally the step, of every axis that shows a channel or t"),
             "NAME=LOW..HIGH[:STEP]"},
            {"axis-title", CommandTr::tr("The title of every axis that shows a channel or t"), "NAME=TEXT"},
            {"grid", CommandTr::tr("The grid (default: major)"), "none|major|fine|paper"}};
}

Failure applyFigureOptions(const QCommandLineParser& parser, QList<Slide>& slides) {
    if (Failure failure = applyComparison(parser, slides))
        return failure;
    for (Slide& slide : slides)
        if (Failure failure = chooseCharts(parser, slide))
            return failure;
    for (const QString option : {"axis", "axis-title"})
        for (const QString& assignment : parser.values(option)) {
            if (!assignment.contains(u'='))
                return invalid(CommandTr::tr("%1: put the name of a channel and = first, such as y=…").arg(option));
            const QString text = assignment.section(u'=', 1).trimmed();
            const AxisChange setTitle = [&](AxisStyle& axis, Unit /*unit*/, const Slide& slide) {
                axis.title = text;
                return checkLabel(text, slide);
            };
            const AxisChange setScale = [&](AxisStyle& axis, Unit unit, const Slide& /*slide*/) -> Failure {
                const Expected<AxisScale> scale = scaleFrom(text, unit);
                if (!scale)
                    return scale.problem();
                axis.scale = *scale;
                return {};
            };
            if (Failure failure = changeAxes(option, assignment.section(u'=', 0, 0).trimmed(), slides,
                                             option == "axis" ? setScale : setTitle))
                return failure;
        }
    return {};
}

} // namespace arcwise
