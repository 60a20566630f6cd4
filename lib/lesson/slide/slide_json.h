// A slide as JSON, for the lesson file and for validation.
#pragma once

#include "lesson/slide/json_cursor.h"
#include "lesson/slide/slide.h"

#include <QJsonArray>
#include <QJsonObject>

namespace arcwise {

/// `known` is a model to accept although the registry may not list it.
Scenario scenarioFrom(const JsonCursor& json, const Model* known = nullptr);
/// The model, its values, and its equations or surfaces if it has any.
QJsonObject scenarioJson(const Scenario& scenario);
/// Every value by its id, with choices as text.
QJsonObject valuesJson(const Scenario& scenario);
inline QStringList scenarioKeys() {
    return {"model", "values", "equations", "sliders", "surfaces"};
}
Slide readSlide(const JsonCursor& json, const Model* known = nullptr);
QJsonObject slideJson(const Slide& slide);

/// The answer, the asks and the vote. They are read after the rest of the slide.
void readQuestion(const JsonCursor& json, Slide& slide);
void writeQuestion(const Question& question, QJsonObject& json);

/// A list of at least one [x, y].
Points readPoints(const JsonCursor& json, int most, Interval allowed);
QJsonArray pointsJson(const Points& points);

} // namespace arcwise
