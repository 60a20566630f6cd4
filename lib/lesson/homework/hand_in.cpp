#include "lesson/homework/hand_in.h"

#include "core/files.h"
#include "core/tr.h"
#include "lesson/features/sketches.h"
#include "lesson/homework/assignment.h"
#include "lesson/slide_json.h"

#include <QJsonDocument>

namespace arcwise {
namespace {

constexpr int kMostLines = 20;
constexpr int kMostLinePoints = 40;

Attempt readAttempt(const JsonCursor& json) {
    Attempt attempt{.choice = json["choice"] ? static_cast<int>(json["choice"].number({0, kMostOptions - 1})) : -1,
                    .hints = json["hints"] ? static_cast<int>(json["hints"].number({0, 1e4})) : 0,
                    .checked = json["checked"].flag()};
    for (const JsonCursor& answer : json["answers"].items(kMostAsks))
        attempt.answers << answer.text().left(kMostAnswerLength);
    for (const QString& place : json["sketches"].anyKeys())
        for (const JsonCursor& line : json["sketches"][place].items(kMostLines))
            attempt.sketches[place] << readPoints(line, kMostLinePoints, {-1e120, 1e120});
    return attempt;
}

QJsonObject attemptJson(const Attempt& attempt) {
    QJsonObject sketches;
    for (const auto& [place, lines] : attempt.sketches.asKeyValueRange()) {
        QJsonArray written;
        for (const Points& line : lines)
            written.append(pointsJson(line));
        sketches[place] = written;
    }
    return {{"answers", QJsonArray::fromStringList(attempt.answers)},
            {"choice", attempt.choice < 0 ? QJsonValue() : attempt.choice},
            {"hints", attempt.hints},
            {"checked", attempt.checked},
            {"sketches", sketches}};
}

} // namespace

QMap<QString, QList<Points>> sketchesToHandIn(const Slide& slide) {
    QMap<QString, QList<Points>> sketches;
    for (const QString& place : pictureIds(slide.model())) {
        const QList<Points> lines = sketchOn(slide, place);
        for (const Points& line : lines.last(std::min<qsizetype>(lines.size(), kMostLines))) {
            const size_t count = std::min<size_t>(line.size(), kMostLinePoints);
            Points& thinned = sketches[place].emplace_back();
            for (size_t i = 0; i < count; ++i) {
                const Vec3 point = line[count == 1 ? 0 : i * (line.size() - 1) / (count - 1)];
                thinned.push_back({roundedToFigures(point.x, 4), roundedToFigures(point.y, 4)});
            }
        }
    }
    return sketches;
}

QByteArray serializeHandIn(const HandIn& work) {
    QJsonArray slides;
    for (const Attempt& attempt : work.attempts)
        slides << attemptJson(attempt);
    const QJsonObject json{{"format", "arcwise-hand-in"},
                           {"version", 1},
                           {"homework", work.homework},
                           {"name", work.name},
                           {"feet", work.units == UnitSystem::Feet},
                           {"comma", work.decimalPoint == u','},
                           {"slides", slides}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Expected<HandIn> parseHandIn(const QByteArray& bytes) {
    const Expected<QString> text = decodeText(bytes);
    if (!text)
        return unmet(text.problem().message + u'.');
    const Expected<QJsonValue> document = parseJson(*text);
    if (!text->contains("arcwise-hand-in") || (document && (*document)["format"] != "arcwise-hand-in"))
        return unmet(Tr::tr("it is not work that was handed in from Arcwise."));
    if (!document)
        return document.problem();
    Failure failure;
    const JsonCursor json(*document, failure);
    if (json["version"].number({1, 1e6}) > 1)
        return unmet(Tr::tr("it was handed in from a newer Arcwise."));
    HandIn work{.homework = json["homework"].text(),
                .name = tidiedName(json["name"].text()),
                .units = json["feet"].flag() ? UnitSystem::Feet : UnitSystem::Metric,
                .decimalPoint = json["comma"].flag() ? u',' : u'.'};
    if (work.name.isEmpty())
        json["name"].fail(Tr::tr("it must not be empty."));
    for (const JsonCursor& slide : json["slides"].items(kMostSlides))
        work.attempts << readAttempt(slide);
    if (failure)
        return *failure;
    return work;
}

} // namespace arcwise
