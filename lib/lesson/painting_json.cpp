#include "lesson/painting_json.h"

#include "base/tr.h"
#include "lesson/slide/slide_json.h"

namespace arcwise {

Painting readPainting(const JsonCursor& json) {
    constexpr Interval onCanvas{0, std::max(kCanvasSize.x, kCanvasSize.y)};
    const std::vector<const Model*> painters = brushModels();
    const std::vector<Parameter> settings = brushParameters();
    QStringList painterIds;
    for (const Model* model : painters)
        painterIds << model->id;

    Painting painting;
    for (const JsonCursor& each : json.items(kMostStrokes)) {
        each.keys({"model", "settings", "centre", "points"});
        each["settings"].keys(idsOf(settings));
        each["centre"].keys({"x", "y"});
        BrushStroke stroke{.model = painters[each["model"].choice(painterIds)],
                           .centre = {each["centre"]["x"].number(onCanvas), each["centre"]["y"].number(onCanvas)},
                           .number = static_cast<int>(painting.size()),
                           .sources = readPoints(each["points"], kMostParticles, onCanvas)};
        for (const Parameter& setting : settings)
            stroke.settings << each["settings"][setting.id].value(setting);
        painting << stroke;
    }
    if (particleCount(painting) > kMostParticles)
        json.fail(
            Tr::tr("it has %1 entries, more than the limit of %2.").arg(particleCount(painting)).arg(kMostParticles));
    return painting;
}

QJsonArray paintingJson(const Painting& painting) {
    const QStringList ids = idsOf(brushParameters());
    QJsonArray strokes;
    for (const BrushStroke& stroke : painting) {
        QJsonObject settings;
        for (qsizetype i = 0; i < ids.size(); ++i)
            settings[ids[i]] = stroke.settings.at(i);
        strokes << QJsonObject{{"model", stroke.model->id},
                               {"settings", settings},
                               {"centre", QJsonObject{{"x", stroke.centre.x}, {"y", stroke.centre.y}}},
                               {"points", pointsJson(stroke.sources)}};
    }
    return strokes;
}

} // namespace arcwise
