// The appearance of a slide's figures in a lesson file.
#pragma once

#include "lesson/slide/json_cursor.h"
#include "lesson/slide/slide.h"

#include <QJsonObject>

namespace arcwise {

/// The keys `styles` and `curve_names` of a slide.
void readStyles(const JsonCursor& json, Slide& slide);
void writeStyles(const SlideDisplay& display, QJsonObject& json);
/// A title or a label, which is limited to `kMostTitleCharacters`.
QString readTitle(const JsonCursor& json);

} // namespace arcwise
