// Named quantities, and the parameters among them.
#pragma once

#include "core/format.h"
#include "core/geometry.h"
#include "core/label.h"
#include "core/problem.h"
#include "core/role.h"

#include <array>
#include <functional>
#include <vector>

namespace arcwise {

/// A colour by its meaning; the theme gives it a value.
enum class Hue { Ink, Muted, Velocity, Angle, Force, Vertical, Horizontal, Other };

/// The colours that tell other bodies and pinned runs apart.
inline Hue runHue(int index) {
    using enum Hue;
    constexpr std::array hues{Angle, Force, Velocity, Other, Horizontal, Vertical};
    return hues[static_cast<size_t>(index) % hues.size()];
}

/// A model's parameter values, in the order of its declarations.
using Values = QList<double>;

/// The axis along which a component is measured.
enum class Axis { None, Horizontal, Vertical };

struct Quantity {
    QString id;
    /// What follows "_" is a subscript; a leading "*" makes a bold vector.
    QString symbol;
    Unit unit = Unit::None;
    Label label;
    Hue hue = Hue::Ink;
    Axis axis = Axis::None;
    /// Shown before the user asks for more.
    bool primary = false;
    Role role = Role::None;
    /// As a moving observer measures it.
    bool observed = false;
};

struct Choice {
    QString id;
    Label label;
};

struct Parameter : Quantity {
    double initial = 0;
    Interval domain;
    Interval slider;
    bool logarithmic = false;
    /// With choices, the value is an index among them.
    std::vector<Choice> choices = {};
    /// For a parameter that matters only in some cases.
    std::function<bool(const Values&)> applies = {};
    /// For a slider that must serve a table top and a planet.
    std::function<Interval(const Values&)> fittedSlider = {};
    /// A count. It cannot be found, swept or given a spread.
    bool whole = false;

    bool isContinuous() const { return choices.empty() && !whole; }

    bool appliesTo(const Values& values) const { return !applies || applies(values); }
    Interval sliderFor(const Values& values) const { return fittedSlider ? fittedSlider(values) : slider; }
    QString allowed(const Format& format = {}) const;
    Failure check(double value, const std::optional<Format>& format = {}) const;
    /// Parses and checks. A message calls the parameter by its label when given a `format`, else by its id.
    Expected<double> read(const QString& text, const std::optional<Format>& format = {}) const;
    QString text(double value, const Format& format) const;
};

/// A parameter's fields in one struct, so that a declaration can name each of them.
struct ParameterFields {
    QString id;
    QString symbol = {};
    Unit unit = Unit::None;
    Label label;
    Hue hue = Hue::Ink;
    Axis axis = Axis::None;
    bool primary = false;
    Role role = Role::None;
    double initial = 0;
    Interval domain;
    Interval slider = {};
    bool logarithmic = false;
};

Parameter numberParameter(const ParameterFields& fields);
Parameter choiceParameter(const QString& id, const Label& label, const std::vector<Choice>& choices);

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

/// Those of the ids that are allowed.
inline QStringList among(QStringList ids, const QStringList& allowed) {
    ids.removeIf([&](const QString& id) { return !allowed.contains(id); });
    return ids;
}

/// The place of the item with this id, or -1.
template <typename Items>
int indexOf(const Items& items, const QString& id) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.id == id; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// The place of the item that declares this role, or -1.
template <typename Items>
int indexOf(const Items& items, Role role) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) { return item.role == role; });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace arcwise
