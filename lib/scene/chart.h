// The contents of a chart, in the units of its quantities.
#pragma once

#include "base/tr.h"
#include "numerics/roots.h"
#include "scene/picture_style.h"

namespace arcwise {

struct Series {
    enum class Style { Main, Other, Dots, Bars, Fitted };

    Quantity quantity;
    /// A NaN in y breaks the line.
    std::vector<Sample> samples = {};
    Style style = Style::Main;
    int dash = 0;
    /// Written beside the curve, where a chart has more than one of this style.
    Caption caption = {};
    /// The value at a time, for the cursor, the tangent and the area. Only the main run has it.
    RealFunction valueAt = {};
    /// Empty, or one flag per dot: the dot is excluded from the fit and drawn faintly.
    std::vector<bool> leftOut = {};
    /// The main run is only a guess at the measurements, so it is drawn less prominently than the fit.
    bool guess = false;
    /// On a chart that is not against t: the point that the main run has reached at a time.
    std::function<Sample(double t)> pointAt = {};
    MarkerShape marker = MarkerShape::None;
    std::vector<Sample> marked = {};
};

struct Chart {
    /// Which axes stay fixed, as far as possible, while a slider moves.
    enum class Steadied { Both, TimeOnly, Neither };

    enum class Form {
        Curves,
        /// One quantity of the motion against another, with t as the parameter.
        Parametric,
        /// One bar for each of `bars`, whose height follows the playback.
        Bars,
    };

    struct Spot {
        Sample at;
        Caption caption;
        Hue hue;
    };

    QString id;
    Quantity x;
    Quantity y;
    /// Empty while the chart is hidden.
    std::vector<Series> series = {};
    std::vector<Spot> spots = {};
    Box extent = {};
    /// `extent` gives the exact axis limits: they are locked, or rounded so as not to reveal an answer.
    bool fixed = false;

    bool tangent = false;
    bool area = false;
    Steadied steadied = Steadied::Both;
    /// The x quantity is a result, so the x axis must not reveal it either.
    bool xIsAnswer = false;
    /// The number of other runs and other bodies. Their curves are drawn thinner when there are many.
    int others = 0;
    Form form = Form::Curves;
    /// They keep their places on the axis while the chart is hidden.
    std::vector<Quantity> bars = {};
    ShownStyle style = {};
    /// Empty unless the style places a legend.
    std::vector<LegendEntry> legend = {};

    bool timed() const { return x.role == Role::Time; }
    QString name() const {
        //: The name of a chart, such as "Speed against Time"
        return form == Form::Bars ? Tr::tr("Energy bars") : Tr::tr("%1 against %2").arg(y.label, x.label);
    }
    /// Whether both axes show quantities that vary along the motion.
    bool followsMotion() const { return timed() || form == Form::Parametric; }
    /// Whether the main run's channel, or its square, is on either axis.
    bool uses(const QString& channel) const {
        const auto isOf = [&](const Quantity& quantity) { return withoutSquare(quantity.id) == channel; };
        return followsMotion() && (isOf(x) || std::ranges::any_of(series, [&](const Series& each) {
                                       return each.style == Series::Style::Main && isOf(each.quantity);
                                   }));
    }
    /// Whether it has the main run's curve of this channel against t.
    bool draws(const QString& channel) const {
        return timed() && std::ranges::any_of(series, [&](const Series& each) {
                   return each.style == Series::Style::Main && each.quantity.id == channel;
               });
    }
};

inline Quantity timeAxis() {
    return {.id = "time", .symbol = "t", .unit = Unit::Second, .label = Tr::tr("Time"), .role = Role::Time};
}

} // namespace arcwise
