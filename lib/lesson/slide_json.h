// The pieces of a lesson file, for its reader and writer, for features, and for validation.
#pragma once

#include "lesson/json_cursor.h"
#include "lesson/lesson.h"

#include <QJsonArray>
#include <QJsonObject>

namespace arcwise {

/// `known` is a model to accept although the registry may not list it.
Scenario scenarioFrom(const JsonCursor& json, const Model* known = nullptr);
/// The model, its values, and its equations or surfaces if it has any.
QJsonObject scenarioJson(const Scenario& scenario);
inline QStringList scenarioKeys() {
    return {"model", "values", "equations", "sliders", "surfaces"};
}
Slide readSlide(const JsonCursor& json, const Model* known = nullptr);
QJsonObject slideJson(const Slide& slide);

/// Its answer, what it asks for and its vote. They are read last.
void readQuestion(const JsonCursor& json, Slide& slide);
void writeQuestion(const Slide& slide, QJsonObject& json);

Painting readPainting(const JsonCursor& json);
QJsonArray paintingJson(const Painting& painting);

/// A list of at least one [x, y].
Points readPoints(const JsonCursor& json, int most, Interval allowed);
QJsonArray pointsJson(const Points& points);

/// The stage and every chart that a slide with this model could show.
QStringList pictureIds(const Model& model);

/// A lesson of any older format, brought to today's. What it cannot make sense of is left for the reader to report.
QJsonObject migratedLesson(QJsonObject lesson);

} // namespace arcwise
