// What a slide asks, its vote and its answer, in a lesson file.
#include "core/tr.h"
#include "lesson/asks.h"
#include "lesson/slide_json.h"

namespace arcwise {
namespace {

/// In the order of VoteOption::Sketch.
QStringList sketchNames() {
    return {"none", "true", "straight", "cartoon", "down", "backwards"};
}

VoteOption readOption(const JsonCursor& json) {
    json.keys({"text", "right", "why", "path", "points", "hands"});
    VoteOption option{.text = json["text"].text(), .right = json["right"].flag(), .why = json["why"].text()};
    if (json["path"])
        option.sketch = static_cast<VoteOption::Sketch>(json["path"].choice(sketchNames()));
    if (json["points"]) {
        option.sketch = VoteOption::Sketch::Drawn;
        option.points = readPoints(json["points"], 5000, {-1e120, 1e120});
    }
    const std::vector<JsonCursor> hands = json["hands"].items(2);
    for (size_t i = 0; i < hands.size(); ++i)
        option.hands.at(i) = static_cast<int>(hands[i].number({0, kMostHands}));
    return option;
}

QJsonObject optionJson(const VoteOption& option) {
    QJsonObject json{{"text", option.text}};
    if (option.right)
        json["right"] = true;
    if (!option.why.isEmpty())
        json["why"] = option.why;
    if (option.sketch == VoteOption::Sketch::Drawn)
        json["points"] = pointsJson(option.points);
    else if (option.sketch != VoteOption::Sketch::None)
        json["path"] = sketchNames()[static_cast<int>(option.sketch)];
    if (option.hands != std::array<int, 2>{})
        json["hands"] = QJsonArray{option.hands[0], option.hands[1]};
    return json;
}

} // namespace

void readQuestion(const JsonCursor& json, Slide& slide) {
    slide.answer = json["answer"].text();
    slide.plain = json["plain"].flag();
    for (const JsonCursor& each : json["asks"].items(kMostAsks)) {
        slide.asks << each.text();
        if (const Expected<Ask> ask = readAsk(slide.asks.last(), slide.model()); !ask)
            each.fail(ask.problem().message);
    }
    for (const JsonCursor& each : json["choices"].items(kMostOptions))
        slide.choices << readOption(each);
    // A slide with an answer asks first, unless it says otherwise.
    if (slide.hasAnswer() && !json["hidden"])
        slide.hidden = idsOf(hideableItems(slide));
}

void writeQuestion(const Slide& slide, QJsonObject& json) {
    if (!slide.answer.isEmpty())
        json["answer"] = slide.answer;
    if (slide.plain)
        json["plain"] = true;
    if (!slide.asks.isEmpty())
        json["asks"] = QJsonArray::fromStringList(slide.asks);
    QJsonArray choices;
    for (const VoteOption& option : slide.choices)
        choices << optionJson(option);
    if (!choices.isEmpty())
        json["choices"] = choices;
}

} // namespace arcwise
