#include "core/files.h"
#include "core/tr.h"
#include "lesson/json_cursor.h"
#include "lesson/lesson_file.h"
#include "models/registry.h"

#include <QFileInfo>

namespace arcwise {
namespace {

constexpr Interval kPlace{-1e9, 1e9};

Scenario scenarioFrom(const JsonCursor& json) {
    const Model& model = models()[json["model"].choice(idsOf(models()))];
    Scenario scenario = defaultScenario(model);
    const JsonCursor values = json["values"];
    for (const QString& id : values.keys(idsOf(model.parameters))) {
        const int index = indexOf(model.parameters, id);
        scenario.values[index] = values[id].value(model.parameters[index]);
    }
    if (const Expected<Run> run = solve(scenario); !run)
        values.fail(run.problem().message);
    return scenario;
}

QString idFrom(const JsonCursor& json, const QStringList& allowed) {
    return allowed.value(json.choice(allowed));
}

Interval intervalFrom(const JsonCursor& json) {
    const std::vector<JsonCursor> ends = json.items(2);
    constexpr Interval allowed{-1e100, 1e100};
    const Interval interval =
        ends.size() == 2 ? Interval{ends[0].number(allowed), ends[1].number(allowed)} : Interval{};
    if (interval.empty())
        json.fail(Tr::tr("it must be two numbers, the lower first."));
    return interval;
}

void readDisplay(Slide& slide, const JsonCursor& json) {
    const Model& model = slide.model();
    const QStringList charts = idsOf(allChartsOf(model));
    if (json["charts"])
        slide.charts = json["charts"].names(charts);
    if (json["layers"])
        slide.layers = json["layers"].names(idsOf(layersOf(model)) + idsOf(chartLayers()) + idsOf(model.shortcuts));
    if (json["controls"])
        slide.controls = json["controls"].names(idsOf(model.parameters));
    QStringList hideable{"path", "pins", "results", "derivation", "chart:sweep"};
    for (const QString& id : charts)
        hideable << "chart:" + id;
    slide.hidden = json["hidden"].names(hideable);
    const std::vector<Parameter> options = optionsOf(model);
    for (const QString& id : json["options"].keys(idsOf(options)))
        slide.options[id] = json["options"][id].value(options[indexOf(options, id)]);
    for (const QString& id : json["framing"].keys(charts + QStringList{"stage", "error", "sweep", "residuals"})) {
        const JsonCursor box = json["framing"][id];
        box.keys({"x", "y", "z"});
        slide.framing[id] = {intervalFrom(box["x"]), intervalFrom(box["y"]),
                             box["z"] ? intervalFrom(box["z"]) : Interval{}};
    }
    if (const JsonCursor view = json["viewpoint"])
        slide.viewpoint = {view["yaw"].number({-360, 360}), view["pitch"].number({-90, 90}),
                           view["zoom"].number({0.01, 100})};
}

Inverse inverseFrom(const JsonCursor& json, const Model& model) {
    json.keys({"find", "given"});
    Inverse inverse{json["find"].names(numericParameters(model))};
    for (const JsonCursor& each : json["given"].items(2)) {
        each.keys({"kind", "result", "value", "x", "y"});
        Goal goal{static_cast<Goal::Kind>(each["kind"].choice(goalNames()))};
        if (goal.kind == Goal::Kind::Through)
            goal.point = {each["x"].number(), each["y"].number()};
        else
            goal.result = idFrom(each["result"], idsOf(model.results));
        if (goal.kind == Goal::Kind::Result)
            goal.value = each["value"].number({-1e100, 1e100});
        inverse.goals << goal;
    }
    return inverse;
}

Measurements measurementsFrom(const JsonCursor& json) {
    json.keys({"name", "has_x", "points"});
    Measurements measurements{json["name"].text(), {}, !json["has_x"] || json["has_x"].flag()};
    constexpr Interval allowed{-1e30, 1e30};
    for (const JsonCursor& row : json["points"].items(1'000'000)) {
        const std::vector<JsonCursor> cells = row.items(4);
        if (cells.size() < 3) {
            row.fail(Tr::tr("it must hold t, x and y."));
            break;
        }
        const Measured point{cells[0].number(allowed), cells[1].number(allowed), cells[2].number(allowed),
                             cells.size() < 4 || cells[3].flag()};
        if (!measurements.points.isEmpty() && point.t < measurements.points.last().t)
            row.fail(Tr::tr("the times must not decrease."));
        measurements.points << point;
    }
    if (measurements.points.isEmpty())
        json["points"].fail(Tr::tr("it must not be empty."));
    return measurements;
}

void readTools(Slide& slide, const JsonCursor& json) {
    const Model& model = slide.model();
    for (const char* key : {"target", "wall", "measurements"})
        if (json[key] && !model.thrown)
            json[key].fail(Tr::tr("only a thrown body can have it."));
    for (const auto& [key, allowed] : {std::pair{"target", QStringList{"x", "y", "aim", "drops"}},
                                       {"wall", {"x", "height"}},
                                       {"state_at", {"channel", "value"}},
                                       {"sweep", {"parameter", "result", "family"}},
                                       {"viewpoint", {"yaw", "pitch", "zoom"}},
                                       {"fit", {"fixed"}}})
        json[key].keys(allowed);
    if (const JsonCursor target = json["target"]) {
        slide.target = {{target["x"].number(kPlace), target["y"].number(kPlace)},
                        static_cast<Target::Aim>(target["aim"] ? target["aim"].choice(aimNames()) : 0),
                        target["drops"].flag()};
    }
    if (const JsonCursor wall = json["wall"])
        slide.wall = {wall["x"].number(kPlace), wall["height"].number({0, kPlace.high})};
    if (const JsonCursor probe = json["state_at"])
        slide.probe = {idFrom(probe["channel"], idsOf(model.channels)), probe["value"].number()};
    if (const JsonCursor sweep = json["sweep"])
        slide.sweep = {idFrom(sweep["parameter"], numericParameters(model)),
                       idFrom(sweep["result"], idsOf(model.results)), sweep["family"].flag()};
    if (json["problem"])
        slide.inverse = inverseFrom(json["problem"], model);
    if (json["measurements"])
        slide.measurements = measurementsFrom(json["measurements"]);
    if (json["fit"])
        slide.fit = json["fit"]["fixed"].names(idsOf(fittedQuantities(slide.fitRequest().withDrag)));
}

Slide slideFrom(const JsonCursor& json) {
    json.keys({"title",  "question", "notes",    "model",  "values",       "pins",      "charts",
               "layers", "options",  "controls", "hidden", "framing",      "viewpoint", "target",
               "wall",   "state_at", "problem",  "sweep",  "measurements", "fit"});
    Slide slide = defaultSlide(scenarioFrom(json));
    slide.title = json["title"].text();
    slide.question = json["question"].text();
    slide.notes = json["notes"].text();
    for (const JsonCursor& pin : json["pins"].items(kMostPins)) {
        pin.keys({"model", "values", "label"});
        slide.pins << Pin{scenarioFrom(pin), pin["label"].text()};
        if (slide.pins.last().scenario.model->spatial != slide.model().spatial)
            pin.fail(Tr::tr("a 2D run and a 3D run cannot share a stage."));
    }
    readDisplay(slide, json);
    readTools(slide, json);
    return slide;
}

} // namespace

Expected<Lesson> parseLesson(const QByteArray& bytes) {
    const Expected<QString> text = decodeText(bytes);
    if (!text)
        return unmet(text.problem().message + u'.');
    const Expected<QJsonValue> document = parseJson(*text);
    if (!document)
        return document.problem();
    if ((*document)["format"] != "arcwise-lesson")
        return unmet(Tr::tr("it is not an Arcwise lesson: its “format” is not “arcwise-lesson”."));
    Failure failure;
    const JsonCursor json(*document, failure);
    if (const double version = json["version"].number({1, 1e6}); version > kLessonVersion)
        return unmet(Tr::tr("version: it was saved by a newer Arcwise, in format %1. This one reads up to format %2.")
                         .arg(version)
                         .arg(kLessonVersion));
    json.keys({"format", "version", "title", "summary", "slides"});
    Lesson lesson{json["title"].text(), json["summary"].text()};
    for (const JsonCursor& slide : json["slides"].items(kMostSlides))
        if (!failure)
            lesson.slides << slideFrom(slide);
    if (lesson.slides.isEmpty())
        json["slides"].fail(Tr::tr("it must not be empty."));
    if (failure)
        return *failure;
    return lesson;
}

Expected<Lesson> loadLesson(const QString& path) {
    const Expected<QByteArray> bytes = readFile(path, kLessonMegabytes);
    if (!bytes)
        return bytes.problem();
    Expected<Lesson> lesson = parseLesson(*bytes);
    if (!lesson)
        return unmet(Tr::tr("Cannot open “%1”: %2").arg(QFileInfo(path).fileName(), lesson.problem().message));
    return lesson;
}

} // namespace arcwise
