// Named quantities.
#pragma once

#include "base/format.h"
#include "base/geometry.h"
#include "base/label.h"
#include "base/problem.h"
#include "base/role.h"

#include <array>
#include <functional>
#include <vector>

namespace arcwise {

/// A semantic colour, which the theme maps to an actual one.
enum class Hue { Ink, Muted, Velocity, Angle, Force, Vertical, Horizontal, Other };

/// The colours that distinguish other bodies and pinned runs.
inline Hue runHue(int index) {
    using enum Hue;
    constexpr std::array hues{Angle, Force, Velocity, Horizontal, Vertical, Other};
    return hues[static_cast<size_t>(index) % hues.size()];
}

/// The axis along which a component is measured.
enum class Axis { None, Horizontal, Vertical };

struct Quantity {
    QString id;
    /// What follows "_" is a subscript; a leading "*" makes a bold vector. On a chart it may end in "^2".
    /// "dy/dx" is written as a derivative.
    QString symbol;
    Unit unit = Unit::None;
    Label label;
    Hue hue = Hue::Ink;
    Axis axis = Axis::None;
    /// Shown by default.
    bool primary = false;
    Role role = Role::None;
    /// Measured in a moving observer's frame.
    bool observed = false;
};

struct Choice {
    QString id;
    Label label;
};

template <typename Items>
QStringList idsOf(const Items& items) {
    QStringList ids;
    for (const auto& item : items)
        ids << item.id;
    return ids;
}

template <typename Items>
QStringList primaryIds(const Items& items) {
    QStringList ids;
    for (const auto& item : items)
        if (item.primary)
            ids << item.id;
    return ids;
}

/// The ids that are also in `allowed`.
inline QStringList among(QStringList ids, const QStringList& allowed) {
    ids.removeIf([&](const QString& id) { return !allowed.contains(id); });
    return ids;
}

/// The index of the item with this id, or -1.
template <typename Items>
int indexOf(const Items& items, const QString& id) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.id == id; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// The index of the item with this role, or -1.
template <typename Items>
int indexOf(const Items& items, Role role) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.role == role; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace arcwise
