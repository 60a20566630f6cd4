// From a lesson to a file's JSON. Each feature writes its own part.
#include "core/files.h"
#include "core/tr.h"
#include "lesson/feature.h"
#include "lesson/json_cursor.h"
#include "lesson/lesson_file.h"
#include "lesson/slide_json.h"

#include <QJsonArray>

namespace arcwise {
namespace {

QJsonObject numbersJson(const QMap<QString, double>& numbers) {
    QJsonObject json;
    for (auto each = numbers.begin(); each != numbers.end(); ++each)
        json[each.key()] = each.value();
    return json;
}

QJsonObject framingJson(const QMap<QString, Box>& framing) {
    QJsonObject json;
    for (auto each = framing.begin(); each != framing.end(); ++each) {
        QJsonObject box{{"x", QJsonArray{each->x.low, each->x.high}}, {"y", QJsonArray{each->y.low, each->y.high}}};
        if (!each->z.empty())
            box["z"] = QJsonArray{each->z.low, each->z.high};
        json[each.key()] = box;
    }
    return json;
}

QJsonArray assignmentsJson(const QList<Assignment>& assignments) {
    QJsonArray json;
    for (const auto& [id, time, questions, voteKeys, fingerprint] : assignments) {
        QJsonArray keys;
        for (const QStringList& key : voteKeys)
            keys.append(QJsonArray::fromStringList(key));
        json << QJsonObject{{"id", id},
                            {"time", time.toString(Qt::ISODate)},
                            {"questions", questions},
                            {"vote_keys", keys},
                            {"fingerprint", fingerprint}};
    }
    return json;
}

} // namespace

QJsonArray pointsJson(const Points& points) {
    QJsonArray json;
    for (const Vec3& point : points)
        json.append(QJsonArray{point.x, point.y});
    return json;
}

QJsonObject slideJson(const Slide& slide) {
    QJsonObject json = scenarioJson(slide.scenario);
    const QJsonObject display{{"title", slide.title},
                              {"question", slide.question},
                              {"notes", slide.notes},

                              {"charts", QJsonArray::fromStringList(slide.charts)},
                              {"layers", QJsonArray::fromStringList(slide.layers)},
                              {"options", numbersJson(slide.options)},
                              {"hidden", QJsonArray::fromStringList(slide.hidden)},
                              {"framing", framingJson(slide.framing)}};
    for (auto each = display.begin(); each != display.end(); ++each)
        json[each.key()] = each.value();
    writeQuestion(slide, json);
    if (slide.controls)
        json["controls"] = QJsonArray::fromStringList(*slide.controls);
    if (const auto& view = slide.viewpoint)
        json["viewpoint"] = QJsonObject{{"yaw", view->yaw}, {"pitch", view->pitch}, {"zoom", view->zoom}};
    for (const Feature* feature : features())
        if (feature->isOn(slide))
            feature->write(slide, json);
    return json;
}

QJsonObject lessonJson(const Lesson& lesson) {
    QJsonArray slides;
    for (const Slide& slide : lesson.slides)
        slides << slideJson(slide);
    QJsonObject json{{"format", "arcwise-lesson"},
                     {"version", kLessonVersion},
                     {"title", lesson.title},
                     {"summary", lesson.summary},
                     {"slides", slides}};
    for (const auto& [key, text] : {std::pair{"aim", lesson.aim},
                                    {"misconception", lesson.misconception},
                                    {"notes", lesson.notes},
                                    {"homework", lesson.homework},
                                    {"id", lesson.record.lessonId}})
        if (!text.isEmpty())
            json[key] = text;
    for (const auto& [key, number] : {std::pair{"minutes", lesson.minutes}, {"day", lesson.day}})
        if (number > 0)
            json[key] = number;
    if (!lesson.painting.isEmpty())
        json["painting"] = paintingJson(lesson.painting);
    if (const Manner& manner = lesson.manner; manner != Manner{})
        json["working"] = QJsonObject{{"method", methodNames()[static_cast<int>(manner.method)]},
                                      {"notation", lettersNames()[static_cast<int>(manner.letters)]},
                                      {"exact", manner.exact},
                                      {"full", manner.full},
                                      {"parabola", manner.parabola}};
    if (!lesson.record.assignments.isEmpty())
        json["assignments"] = assignmentsJson(lesson.record.assignments);
    return json;
}

QByteArray serializeLesson(const Lesson& lesson) {
    return writeJson(lessonJson(lesson));
}

Expected<QByteArray> encodeLesson(const Lesson& lesson) {
    const QByteArray bytes = serializeLesson(lesson);
    if (bytes.size() > kLessonMegabytes * 1'000'000LL)
        return unmet(Tr::tr("The lesson would be larger than %1 MB and could not be opened again. Remove some "
                            "photographs or measurements first.")
                         .arg(kLessonMegabytes));
    if (const Expected<Lesson> again = parseLesson(bytes); !again)
        return unmet(
            Tr::tr("The lesson was not saved, because it could not be opened again: %1").arg(again.problem().message));
    return bytes;
}

Failure saveLesson(const Lesson& lesson, const QString& path) {
    const Expected<QByteArray> bytes = encodeLesson(lesson);
    return bytes ? writeFile(path, *bytes) : bytes.problem();
}

} // namespace arcwise
