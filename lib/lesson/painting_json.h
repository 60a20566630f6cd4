// Reading and writing the brush strokes as JSON.
#pragma once

#include "analysis/brush.h"
#include "lesson/slide/json_cursor.h"

namespace arcwise {

Painting readPainting(const JsonCursor& json);
QJsonArray paintingJson(const Painting& painting);

} // namespace arcwise
