// "State at": the moments at which a channel has a given value.
#pragma once

#include "analysis/moments.h"
#include "lesson/slide/json_cursor.h"
#include <QJsonObject>
#include <QString>

namespace arcwise {

/// Asks for the state at which a channel has a value, or equals a formula.
struct Probe : When {
    friend bool operator==(const Probe&, const Probe&) = default;
};

When whenFrom(const JsonCursor& json, const Model& model);
QJsonObject whenJson(const When& when);

} // namespace arcwise
