// From a file's JSON to a lesson. Each feature reads its own part.
#include "core/files.h"
#include "core/parse_value.h"
#include "core/tr.h"
#include "lesson/feature.h"
#include "lesson/file/homework_migration.h"
#include "lesson/json_cursor.h"
#include "lesson/lesson_file.h"
#include "lesson/slide_json.h"

#include <QFileInfo>

namespace arcwise {
namespace {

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
        slide.controls = json["controls"].names(idsOf(settables(model)));
    // An item may stay listed while it is off the slide, and is then hidden when it comes back.
    using enum RevealItem::Kind;
    QStringList hideable{RevealItem{Pins}.key()};
    for (const QString& id : pictureIds(model))
        hideable << RevealItem::chart(id).key();
    for (const arcwise::Feature* feature : features())
        for (const QString& key : feature->keys())
            hideable << RevealItem{Feature, key}.key();
    slide.hidden = json["hidden"].names(idsOf(hideableItems(Slide{slide.scenario})) + hideable);
    const std::vector<Parameter> options = optionsOf(model);
    for (const QString& id : json["options"].keys(idsOf(options)))
        slide.options[id] = json["options"][id].value(options[indexOf(options, id)]);
    for (const QString& id : json["framing"].keys(pictureIds(model))) {
        const JsonCursor box = json["framing"][id];
        box.keys({"x", "y", "z"});
        slide.framing[id] = {intervalFrom(box["x"]), intervalFrom(box["y"]),
                             box["z"] ? intervalFrom(box["z"]) : Interval{}};
    }
    json["viewpoint"].keys({"yaw", "pitch", "zoom"});
    if (const JsonCursor view = json["viewpoint"])
        slide.viewpoint = {view["yaw"].number({-360, 360}), view["pitch"].number({-90, 90}),
                           view["zoom"].number({0.01, 100})};
}

Manner mannerFrom(const JsonCursor& json) {
    json.keys({"method", "notation", "exact", "full", "parabola"});
    return {.method = static_cast<Manner::Method>(json["method"] ? json["method"].choice(methodNames()) : 0),
            .letters = static_cast<Manner::Letters>(json["notation"] ? json["notation"].choice(lettersNames()) : 0),
            .exact = json["exact"].flag(),
            .full = json["full"].flag(),
            .parabola = json["parabola"].flag()};
}

Expected<QJsonObject> currentJson(const QJsonValue& document) {
    if (document["format"] != "arcwise-lesson")
        return unmet(Tr::tr("it is not an Arcwise lesson: its “format” is not “arcwise-lesson”."));
    Failure failure;
    const JsonCursor json(document, failure);
    if (const double version = json["version"].number({1, 1e6}); version > kLessonVersion)
        return unmet(Tr::tr("version: it was saved by a newer Arcwise, in format %1. This one reads up to format %2.")
                         .arg(version)
                         .arg(kLessonVersion));
    if (failure)
        return *failure;
    return migratedLesson(document.toObject());
}

HomeworkRecord recordFrom(const JsonCursor& json, const QJsonArray& assignments) {
    constexpr int mostAssignments = 10'000;
    HomeworkRecord record{json["id"].text()};
    for (const JsonCursor& each : json["assignments"].items(mostAssignments)) {
        each.keys({"id", "time", "questions", "vote_keys", "fingerprint"});
        // The questions are read when they are needed, as a lesson of their own.
        Assignment assignment{each["id"].text(),
                              QDateTime::fromString(each["time"].text(), Qt::ISODate),
                              assignments[record.assignments.size()]["questions"].toObject(),
                              {},
                              each["fingerprint"].text()};
        for (const JsonCursor& key : each["vote_keys"].items(kMostSlides)) {
            QStringList& rules = assignment.voteKeys.emplace_back();
            for (const JsonCursor& rule : key.items(kMostOptions))
                rules << rule.text();
        }
        record.assignments << assignment;
    }
    return record;
}

Expected<OpenedLesson> readLesson(const QJsonValue& saved) {
    const Expected<QJsonObject> document = currentJson(saved);
    if (!document)
        return document.problem();
    Failure failure;
    const JsonCursor json(*document, failure);
    json.keys({"format", "version", "title", "summary", "slides", "painting", "working", "aim", "misconception",
               "notes", "minutes", "day", "homework", "id", "assignments"});
    OpenedLesson opened{{.title = json["title"].text(),
                         .summary = json["summary"].text(),
                         .manner = mannerFrom(json["working"]),
                         .aim = json["aim"].text(),
                         .misconception = json["misconception"].text(),
                         .notes = json["notes"].text(),
                         .minutes = json["minutes"] ? static_cast<int>(json["minutes"].number({0, 1000})) : 0,
                         .day = json["day"] ? static_cast<int>(json["day"].number({0, 1000})) : 0,
                         .homework = json["homework"].text(),
                         .record = recordFrom(json, (*document)["assignments"].toArray())}};
    const std::vector<JsonCursor> slides = json["slides"].items(kMostSlides);
    if (slides.empty())
        json["slides"].fail(Tr::tr("it must not be empty."));
    if (failure)
        return *failure;

    for (int i = 0; i < std::ssize(slides); ++i) {
        Slide slide = readSlide(slides[i]);
        if (failure)
            opened.leftOut.append({i, *std::exchange(failure, {})});
        else
            opened.lesson.slides << std::move(slide);
    }
    if (opened.lesson.slides.isEmpty())
        return opened.leftOut[0].problem;
    const Painting painting = readPainting(json["painting"]);
    if (failure)
        opened.leftOut.append({{}, *failure});
    else
        opened.lesson.painting = painting;
    if (saved["version"].toInt() < 3 && !opened.lesson.homework.isEmpty())
        freezeFormatTwoNumbers(opened.lesson);
    return opened;
}

Expected<OpenedLesson> readLesson(const QByteArray& bytes) {
    const Expected<QString> text = decodeText(bytes);
    if (!text)
        return unmet(text.problem().message + u'.');
    const Expected<QJsonValue> document = parseJson(*text);
    return document ? readLesson(*document) : document.problem();
}

Problem naming(const QString& file, const Problem& problem) {
    return file.isEmpty() ? problem : unmet(Tr::tr("Cannot open “%1”: %2").arg(file, problem.message));
}

Expected<Lesson> wholeLesson(const Expected<OpenedLesson>& opened, const QString& name = {}) {
    if (!opened)
        return opened.problem();
    if (!opened->leftOut.isEmpty())
        return naming(name, opened->leftOut[0].problem);
    return opened->lesson;
}

} // namespace

QStringList pictureIds(const Model& model) {
    QStringList ids = idsOf(allChartsOf(model)) << kStagePicture;
    for (const Feature* feature : features())
        ids << feature->chartIds();
    return ids;
}

Points readPoints(const JsonCursor& json, int most, Interval allowed) {
    Points points;
    for (const JsonCursor& each : json.items(most)) {
        const std::vector<JsonCursor> parts = each.items(2);
        if (parts.size() == 2)
            points.push_back({parts[0].number(allowed), parts[1].number(allowed)});
        else
            each.fail(Tr::tr("it must hold x and y."));
    }
    if (points.empty())
        json.fail(Tr::tr("it must not be empty."));
    return points;
}

Slide readSlide(const JsonCursor& json, const Model* known) {
    QStringList keys{
        "title",   "question",  "notes",  "charts", "layers",  "options",     "controls",         "hidden",
        "framing", "viewpoint", "answer", "asks",   "choices", "answer_when", "answer_otherwise", "versions"};
    for (const Feature* feature : features())
        keys << feature->keys();
    json.keys(keys + scenarioKeys());
    Slide slide = defaultSlide(scenarioFrom(json, known));
    slide.title = json["title"].text();
    slide.question = json["question"].text();
    slide.notes = json["notes"].text();
    readDisplay(slide, json);
    for (const Feature* feature : features())
        feature->read(json, slide);
    readQuestion(json, slide);
    return slide;
}

Expected<OpenedLesson> openLesson(const QByteArray& bytes, const QString& name) {
    Expected<OpenedLesson> opened = readLesson(bytes);
    if (!opened)
        return naming(name, opened.problem());
    return opened;
}

Expected<Lesson> parseLesson(const QByteArray& bytes) {
    return wholeLesson(openLesson(bytes));
}

Expected<Lesson> lessonFrom(const QJsonObject& json) {
    return wholeLesson(readLesson(QJsonValue(json)));
}

Expected<Lesson> loadLesson(const QString& path) {
    const Expected<QByteArray> bytes = readFile(path, kLessonMegabytes);
    const QString name = QFileInfo(path).fileName();
    return bytes ? wholeLesson(openLesson(*bytes, name), name) : bytes.problem();
}

} // namespace arcwise
