// The appearance of a slide's figures in a lesson file.
#pragma once

#include "lesson/slide/json_cursor.h"
#include "lesson/slide/slide.h"

#include <QJsonObject>

namespace arcwise {

/// The keys `styles`, `curve_names` and `run` of a slide.
void readStyles(const JsonCursor& json, Slide& slide);
void writeStyles(const Slide& slide, QJsonObject& json);
/// A run's style is saved under these keys, beside its label.
QStringList runStyleKeys();
RunStyle readRunStyle(const JsonCursor& json);
void writeRunStyle(const RunStyle& style, QJsonObject& json);
Failure checkTitleLength(const QString& text);
/// A title or a label, which is limited to `kMostTitleCharacters`.
QString readTitle(const JsonCursor& json);

} // namespace arcwise
