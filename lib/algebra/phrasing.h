// The words that people put around a value: "t ≈ 2.26 s (3 s.f.)", "9.81 m/s² downwards", "约2.26秒".
#pragma once

#include "base/unit.h"

#include <vector>

namespace arcwise {

/// With one spelling for each sign, and without remarks such as "about" and "(3 s.f.)".
QString plainEntry(const QString& typed, Unit unit);

/// Where an answer names two, the later one here decides.
enum class StatedDirection { None, FromHorizontal, Right, Left, Up, Down, FromVertical };

struct StatedValue {
    /// A number, a calculation or a formula, with its unit.
    QString text;
    StatedDirection direction = StatedDirection::None;
};

/// Each value in an answer such as "t = 0.23 s or t = 4.35 s". `text` is as `plainEntry` leaves it.
std::vector<StatedValue> statedValues(const QString& text, Unit unit);

} // namespace arcwise
