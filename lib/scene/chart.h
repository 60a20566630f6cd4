// The contents of a chart, in the units of its quantities.
#pragma once

#include "base/tr.h"
#include "numerics/roots.h"
#include "scene/scene.h"

namespace arcwise {

struct Series {
    enum class Style { Main, Other, Dots, Bars, Fitted };

    Quantity quantity;
    /// A y that is not a number breaks the line.
    std::vector<Sample> samples = {};
    Style style = Style::Main;
    int dash = 0;
    /// Written beside the curve, where a chart has more than one of this style.
    Caption caption = {};
    /// For the cursor, the tangent and the area; only on a chart against t.
    RealFunction valueAt = {};
    /// For each of some dots, or for none: it does not count, and is drawn faintly.
    std::vector<bool> leftOut = {};
    /// The main run is only a guess at what was measured, and so the lesser curve beside a fit.
    bool guess = false;
};

struct Chart {
    /// Which of its axes keep still under a slider, as far as they can.
    enum class Steadied { Both, TimeOnly, Neither };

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
    /// The extent is the axes themselves: they are locked, or rounded so that they give nothing away.
    bool fixed = false;

    bool tangent = false;
    bool area = false;
    Steadied steadied = Steadied::Both;
    /// What runs across it is a result, so its axis must give nothing away either.
    bool xIsAnswer = false;
    /// The other runs, and the curves of the main run's other bodies. Many are drawn thinner.
    int others = 0;

    bool timed() const { return x.role == Role::Time; }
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
