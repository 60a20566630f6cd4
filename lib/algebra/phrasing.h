// Strips the words that people put around a value: "t ≈ 2.26 s (3 s.f.)", "9.81 m/s² downwards", "约2.26秒".
#pragma once

#include "base/unit.h"

#include <vector>

namespace arcwise {

/// Normalises signs to one spelling each, and removes remarks such as "about" and "(3 s.f.)".
QString plainEntry(const QString& typed, Unit unit);

/// If an answer names two directions, the later enumerator wins.
enum class StatedDirection { None, FromHorizontal, Right, Left, Up, Down, FromVertical };

struct StatedValue {
    /// A number, a calculation or a formula, with its unit.
    QString text;
    StatedDirection direction = StatedDirection::None;
};

/// The values in an answer such as "t = 0.23 s or t = 4.35 s". `text` must have been normalised by `plainEntry`.
std::vector<StatedValue> statedValues(const QString& text, Unit unit);

} // namespace arcwise
