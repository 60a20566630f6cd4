// A quantity that the user sets, with its domain and its slider.
#pragma once

#include "base/problem.h"
#include "base/quantity.h"

namespace arcwise {

/// A model's parameter values, in the order of its declarations.
using Values = QList<double>;

struct Parameter : Quantity {
    double initial = 0;
    Interval domain;
    Interval slider;
    bool logarithmic = false;
    /// With choices, the value is an index among them.
    std::vector<Choice> choices = {};
    /// For a parameter that matters only in some cases.
    std::function<bool(const Values&)> applies = {};
    /// For a slider whose range depends on the other values, such as from a table top to a planet.
    std::function<Interval(const Values&)> fittedSlider = {};
    /// An integer count, which cannot be solved for, swept or given a spread.
    bool whole = false;
    /// Its initial value is what a question, or a saved slide, assumes unless it says otherwise.
    bool isRarelyStated = false;

    bool isContinuous() const { return choices.empty() && !whole; }

    bool appliesTo(const Values& values) const { return !applies || applies(values); }
    Interval sliderFor(const Values& values) const { return fittedSlider ? fittedSlider(values) : slider; }
    QString allowed(const Format& format = {}) const;
    Failure check(double value, const std::optional<Format>& format = {}) const;
    /// Parses and checks a value. Error messages use the parameter's label if `format` is given, and its id otherwise.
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

} // namespace arcwise
