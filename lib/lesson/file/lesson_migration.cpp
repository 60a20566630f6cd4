#include "lesson/file/lesson_migration.h"

#include "lesson/file/lesson_file.h"
#include "models/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace arcwise {

namespace {

/// The defaults of format 1 for omitted fields. Never change these: old files must open the same way even if the
/// current defaults change.
constexpr const char* kVersionOneDefaults = R"({
    "projectile": {
        "values": {"speed": 20, "angle": 45, "height": 0, "gravity": 9.81, "x0": 0, "landing_height": 0, "slope": 0,
                   "launcher_vx": 0, "launcher_vy": 0, "mass": 1, "duration": 5},
        "charts": ["x", "y"], "layers": ["numbers"], "controls": ["speed", "angle", "height", "gravity"]},
    "drag": {
        "values": {"speed": 30, "angle": 45, "height": 0, "gravity": 9.81, "x0": 0, "landing_height": 0, "slope": 0,
                   "launcher_vx": 0, "launcher_vy": 0, "mass": 0.145, "duration": 5, "diameter": 0.074,
                   "drag_coefficient": 0.35, "air_density": 1.225, "wind": 0, "law": "quadratic",
                   "linear_coefficient": 0.03},
        "charts": ["x", "y"], "layers": ["vacuum", "numbers"],
        "controls": ["speed", "angle", "mass", "diameter", "linear_coefficient"]},
    "central": {
        "values": {"force": 10, "speed": 2, "angle": 90, "x0": 3, "y0": 0, "mass": 1, "duration": 15},
        "charts": ["energy", "angular_momentum"], "layers": ["force", "circles", "numbers"],
        "controls": ["force", "speed", "angle", "duration"]},
    "orbit": {
        "values": {"gm": 100, "speed": 6, "angle": 90, "x0": 4, "y0": 0, "mass": 1, "duration": 15,
                   "body_radius": 0.5, "surface": "stop"},
        "charts": ["x", "y"], "layers": ["force", "apsides", "numbers"],
        "controls": ["gm", "speed", "angle", "duration"]},
    "oscillator": {
        "values": {"amplitude_x": 2, "amplitude_y": 2, "omega_x": 3, "omega_y": 2, "phase_x": 0, "phase_y": 0,
                   "duration": 7, "mass": 1},
        "charts": ["x", "y"], "layers": ["circles", "numbers"],
        "controls": ["omega_x", "omega_y", "phase_x", "duration"]},
    "arrow": {
        "values": {"start_x": -10, "start_y": 1.5, "start_z": 3, "target_x": 10, "target_y": 4, "target_z": -2,
                   "arc_height": 6, "speed": 10},
        "charts": ["y", "pitch"], "layers": ["straight", "shadow", "plane", "numbers"],
        "controls": ["target_x", "target_y", "arc_height", "speed"]},
    "walker": {
        "values": {"radius": 5, "start_lat": 40, "start_lon": -50, "target_lat": 40, "target_lon": 50, "speed": 2},
        "charts": ["lat", "bearing"], "layers": ["frame", "circle", "chord", "angle", "numbers"],
        "controls": ["start_lat", "start_lon", "target_lat", "target_lon"]},
    "options": {"strobe_interval": 0.25, "time_step": 0.02, "max_pitch": 45, "step_length": 0.02, "eye_distance": 3,
                "eye_lat": 0, "eye_lon": 0}
})";

bool isLeftOut(const QJsonValue& value) {
    return value.isUndefined() || value.isNull();
}

/// Adds the missing `defaults` to the object at `key`. A value that is not an object is left for the reader to reject.
void fillMembers(QJsonObject& owner, const QString& key, QJsonObject defaults) {
    const QJsonValue given = owner.value(key);
    if (!isLeftOut(given) && !given.isObject())
        return;
    const QJsonObject members = given.toObject();
    for (auto member = members.begin(); member != members.end(); ++member)
        defaults[member.key()] = member.value();
    owner[key] = defaults;
}

QJsonValue eachObject(const QJsonValue& list, const std::function<void(QJsonObject&)>& change) {
    if (!list.isArray() || list.toArray().size() > kMostSlides)
        return list;
    QJsonArray changed;
    for (const QJsonValue item : list.toArray()) {
        QJsonObject object = item.toObject();
        change(object);
        changed.append(item.isObject() ? object : item);
    }
    return changed;
}

void spellOutVersionOneSlide(QJsonObject& slide) {
    static const QJsonObject allDefaults = QJsonDocument::fromJson(kVersionOneDefaults).object();
    const auto fillValues = [](QJsonObject& run) {
        fillMembers(run, "values", allDefaults[run.value("model").toString()]["values"].toObject());
    };
    const Expected<const Model*> model = findModel(slide.value("model").toString());
    if (!model || !allDefaults.contains((*model)->id))
        return;
    const QJsonValue defaults = allDefaults[(*model)->id];

    slide["plain"] = true;
    fillValues(slide);
    if (slide.contains("pins"))
        slide["pins"] = eachObject(slide.value("pins"), fillValues);
    for (const char* key : {"charts", "layers"})
        if (isLeftOut(slide.value(key)))
            slide[key] = defaults[key];
    // Current files omit these too, so they are written only where the current default differs.
    if (isLeftOut(slide.value("controls")) &&
        defaults["controls"] != QJsonArray::fromStringList(Slide{defaultScenario(**model)}.shownControls()))
        slide["controls"] = defaults["controls"];
    QJsonObject changedOptions;
    for (const Parameter& option : optionsOf(**model))
        if (const double old = allDefaults["options"][option.id].toDouble(option.initial); old != option.initial)
            changedOptions[option.id] = old;
    fillMembers(slide, "options", changedOptions);
}

void fromVersionOne(QJsonObject& lesson) {
    lesson["slides"] = eachObject(lesson.value("slides"), spellOutVersionOneSlide);
}

void escapeTexts(QJsonObject& owner, std::initializer_list<const char*> keys) {
    static const QRegularExpression markup("([{}$])");
    for (const char* key : keys)
        if (const QJsonValue text = owner.value(key); text.isString())
            owner[key] = text.toString().replace(markup, R"(\\1)");
}

/// A slide of format 2 could be "plain": its texts then had no live values or formulas.
void escapePlainSlide(QJsonObject& slide) {
    if (!slide.take("plain").toBool())
        return;
    escapeTexts(slide, {"title", "question", "answer"});
    if (slide.contains("choices"))
        slide["choices"] =
            eachObject(slide.value("choices"), [](QJsonObject& choice) { escapeTexts(choice, {"text", "why"}); });
}

/// In format 2 a raised dot between two digits always multiplied. The numbers of a students' copy are frozen once it
/// has been read, in homework_migration.cpp.
void fromVersionTwo(QJsonObject& lesson) {
    static const QRegularExpression raisedDot(R"((?<=\d)[·⋅∙](?=\d))");
    lesson["slides"] = eachObject(lesson.value("slides"), [](QJsonObject& slide) {
        escapePlainSlide(slide);
        if (slide.contains("other_models"))
            slide["other_models"] = eachObject(slide.value("other_models"), escapePlainSlide);
        QJsonArray asks = slide.value("asks").toArray();
        for (QJsonValueRef ask : asks)
            if (ask.isString())
                ask = ask.toString().replace(raisedDot, "×");
        if (!asks.isEmpty())
            slide["asks"] = asks;
    });
}

/// The step at index n converts format n + 1 to format n + 2.
constexpr std::array kMigrations{fromVersionOne, fromVersionTwo};
static_assert(kMigrations.size() + 1 == kLessonVersion);

} // namespace

QJsonObject migratedLesson(QJsonObject lesson) {
    for (int version = std::max(1, lesson.value("version").toInt()); version < kLessonVersion; ++version) {
        kMigrations[version - 1](lesson);
        lesson["version"] = version + 1;
    }
    return lesson;
}

} // namespace arcwise
