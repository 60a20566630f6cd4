#include "core/files.h"
#include "core/tr.h"
#include "lesson/json_cursor.h"
#include "lesson/lesson_file.h"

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

QJsonObject inverseJson(const Inverse& inverse) {
    QJsonArray goals;
    for (const Goal& goal : inverse.goals) {
        QJsonObject json{{"result", goal.result}};
        if (goal.kind == Goal::Kind::Through)
            json = {{"x", goal.point.x}, {"y", goal.point.y}};
        if (goal.kind == Goal::Kind::Result)
            json["value"] = goal.value;
        json["kind"] = goalNames()[static_cast<int>(goal.kind)];
        goals << json;
    }
    return {{"find", QJsonArray::fromStringList(inverse.unknowns)}, {"given", goals}};
}

QJsonObject measurementsJson(const Measurements& measurements) {
    QJsonArray points;
    for (const Measured& point : measurements.points)
        points.append(point.used ? QJsonArray{point.t, point.x, point.y}
                                 : QJsonArray{point.t, point.x, point.y, false});
    return {{"name", measurements.name}, {"has_x", measurements.hasX}, {"points", points}};
}

QJsonObject slideJson(const Slide& slide) {
    QJsonArray pins;
    for (const Pin& pin : slide.pins)
        pins << QJsonObject{
            {"model", pin.scenario.model->id}, {"values", valuesJson(pin.scenario)}, {"label", pin.label}};
    QJsonObject json{{"title", slide.title},
                     {"question", slide.question},
                     {"notes", slide.notes},
                     {"model", slide.model().id},
                     {"values", valuesJson(slide.scenario)},
                     {"pins", pins},
                     {"charts", QJsonArray::fromStringList(slide.charts)},
                     {"layers", QJsonArray::fromStringList(slide.layers)},
                     {"options", numbersJson(slide.options)},
                     {"hidden", QJsonArray::fromStringList(slide.hidden)},
                     {"framing", framingJson(slide.framing)}};
    if (slide.controls)
        json["controls"] = QJsonArray::fromStringList(*slide.controls);
    if (const auto& view = slide.viewpoint)
        json["viewpoint"] = QJsonObject{{"yaw", view->yaw}, {"pitch", view->pitch}, {"zoom", view->zoom}};
    if (const auto& target = slide.target)
        json["target"] = QJsonObject{{"x", target->point.x},
                                     {"y", target->point.y},
                                     {"aim", aimNames()[static_cast<int>(target->aim)]},
                                     {"drops", target->drops}};
    if (slide.wall)
        json["wall"] = QJsonObject{{"x", slide.wall->x}, {"height", slide.wall->height}};
    if (slide.probe)
        json["state_at"] = QJsonObject{{"channel", slide.probe->channel}, {"value", slide.probe->value}};
    if (const auto& sweep = slide.sweep)
        json["sweep"] =
            QJsonObject{{"parameter", sweep->parameter}, {"result", sweep->result}, {"family", sweep->family}};
    if (slide.inverse)
        json["problem"] = inverseJson(*slide.inverse);
    if (slide.measurements)
        json["measurements"] = measurementsJson(*slide.measurements);
    if (slide.fit)
        json["fit"] = QJsonObject{{"fixed", QJsonArray::fromStringList(*slide.fit)}};
    return json;
}

} // namespace

QJsonObject valuesJson(const Scenario& scenario) {
    QJsonObject json;
    for (const Parameter& parameter : scenario.model->parameters) {
        const double value = scenario.value(parameter.id);
        json[parameter.id] = parameter.choices.empty() ? QJsonValue(value)
                                                       : QJsonValue(parameter.choices[static_cast<size_t>(value)].id);
    }
    return json;
}

QByteArray serializeLesson(const Lesson& lesson) {
    QJsonArray slides;
    for (const Slide& slide : lesson.slides)
        slides << slideJson(slide);
    return writeJson(QJsonObject{{"format", "arcwise-lesson"},
                                 {"version", kLessonVersion},
                                 {"title", lesson.title},
                                 {"summary", lesson.summary},
                                 {"slides", slides}});
}

Failure saveLesson(const Lesson& lesson, const QString& path) {
    const QByteArray bytes = serializeLesson(lesson);
    if (bytes.size() > kLessonMegabytes * 1'000'000LL)
        return unmet(
            Tr::tr(
                "The lesson would be larger than %1 MB and could not be opened again. Remove some measurements first.")
                .arg(kLessonMegabytes));
    if (const Expected<Lesson> again = parseLesson(bytes); !again)
        return unmet(
            Tr::tr("The lesson was not saved, because it could not be opened again: %1").arg(again.problem().message));
    return writeFile(path, bytes);
}

} // namespace arcwise
