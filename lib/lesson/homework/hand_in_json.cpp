// Reading and writing hand-in files. The format is described in docs/reference/hand-in-format.md.
#include "base/text_encoding.h"
#include "base/tr.h"
#include "lesson/features/sketches.h"
#include "lesson/homework/assignment.h"
#include "lesson/homework/hand_in.h"
#include "lesson/homework/hand_in_migration.h"
#include "lesson/slide/slide_json.h"

#include <QJsonDocument>

namespace arcwise {
namespace {

Attempt readAttempt(const JsonCursor& json, int version) {
    Attempt attempt{.choice = json["choice"] ? static_cast<int>(json["choice"].number({0, kMostOptions - 1})) : -1,
                    .checked = json["checked"].flag(),
                    .tries = json["tries"] ? static_cast<int>(json["tries"].number({0, 1e4})) : 0};
    for (const QString& name : json["numbers"].anyKeys())
        attempt.numbers[name] = json["numbers"][name].number({-1e100, 1e100});
    for (const JsonCursor& answer : json["answers"].items(kMostParts + kMostAsks))
        attempt.answers << answer.text().left(kMostWrittenLength);
    for (const JsonCursor& count : hintCountFields(json["hints"], version))
        attempt.hints << static_cast<int>(count.number({0, 1e4}));
    for (const QString& place : json["sketches"].anyKeys())
        for (const JsonCursor& line : json["sketches"][place].items(kMostSketchLines))
            attempt.sketches[place] << readPoints(line, kMostSketchPoints, {-1e120, 1e120});
    return attempt;
}

QJsonObject attemptJson(const Attempt& attempt) {
    QJsonObject numbers;
    for (const auto& [name, value] : attempt.numbers.asKeyValueRange())
        numbers[name] = value;
    QJsonArray hints;
    for (const int count : attempt.hints)
        hints << count;
    QJsonObject sketches;
    for (const auto& [place, lines] : attempt.sketches.asKeyValueRange()) {
        QJsonArray written;
        for (const Points& line : lines)
            written.append(pointsJson(line));
        sketches[place] = written;
    }
    QJsonObject json{{"numbers", numbers},
                     {"answers", QJsonArray::fromStringList(attempt.answers)},
                     {"choice", attempt.choice < 0 ? QJsonValue() : attempt.choice},
                     {"hints", hints},
                     {"checked", attempt.checked},
                     {"sketches", sketches}};
    if (attempt.tries > 0)
        json["tries"] = attempt.tries;
    return json;
}

} // namespace

QByteArray serializeHandIn(const HandIn& work) {
    QJsonArray slides;
    for (const Attempt& attempt : work.attempts)
        slides << attemptJson(attempt);
    const QJsonObject json{{"format", "arcwise-hand-in"},
                           {"version", kHandInVersion},
                           {"questions", work.questions},
                           {"student", work.student},
                           {"name", work.name},
                           {"started", work.started.toString(Qt::ISODateWithMs)},
                           {"changed", work.changed.toString(Qt::ISODateWithMs)},
                           {"paper", work.onPaper},
                           {"feet", work.units == UnitSystem::Feet},
                           {"comma", work.decimalPoint == u','},
                           {"slides", slides}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Expected<QByteArray> encodeHandIn(const HandIn& work) {
    const QByteArray bytes = serializeHandIn(work);
    if (bytes.size() > kHandInMegabytes * 1'000'000LL)
        return unmet(Tr::tr("Your work is larger than %1 MB. Erase some sketches first.").arg(kHandInMegabytes));
    return bytes;
}

Expected<HandIn> parseHandIn(const QByteArray& bytes) {
    const Problem otherFile = unmet(Tr::tr("it is not an Arcwise hand-in."));
    const Expected<QString> text = decodeText(bytes);
    if (!text || !text->contains("arcwise-") || text->trimmed().startsWith(u'<'))
        return otherFile;
    const Expected<QJsonValue> document = parseJson(*text);
    if (!document)
        return unmet(Tr::tr("it is damaged. Ask the student to send it again. %1").arg(document.problem().message));
    if ((*document)["format"] == "arcwise-lesson")
        return unmet(Tr::tr("it is a lesson or the unanswered homework. The student must choose Hand in."));
    if ((*document)["format"] != "arcwise-hand-in")
        return otherFile;
    Failure failure;
    const JsonCursor json(*document, failure);
    const int version = static_cast<int>(json["version"].number({1, 1e6}));
    if (version > kHandInVersion)
        return unmet(Tr::tr("it was handed in from a newer version of Arcwise."));
    const AnsweredHomework homework = readAnsweredHomework(*document, json, version);
    HandIn work{.homework = homework.id,
                .questions = homework.questions,
                .student = json["student"].text(),
                .name = tidiedName(json["name"].text()),
                .started = QDateTime::fromString(json["started"].text(), Qt::ISODateWithMs),
                .changed = QDateTime::fromString(json["changed"].text(), Qt::ISODateWithMs),
                .onPaper = json["paper"].flag(),
                .units = json["feet"].flag() ? UnitSystem::Feet : UnitSystem::Metric,
                .decimalPoint = json["comma"].flag() ? u',' : u'.'};
    if (work.name.isEmpty())
        json["name"].fail(Tr::tr("it must not be empty."));
    if (work.homework.isEmpty())
        homework.field.fail(Tr::tr("it must not be empty."));
    for (const JsonCursor& slide : json["slides"].items(kMostSlides))
        work.attempts << readAttempt(slide, version);
    if (failure)
        return *failure;
    return work;
}

} // namespace arcwise
