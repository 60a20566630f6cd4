// The teacher's choices for the axes, grid, titles and legend of a chart or of the stage.
#pragma once

#include "scene/scene.h"

namespace arcwise {

inline constexpr int kMostTitleCharacters = 200;
inline constexpr int kMostAxisSteps = 100;

enum class Grid { Major, None, Fine, Paper };

/// The names of Grid in files and on the command line.
inline QStringList gridNames() {
    return {"major", "none", "fine", "paper"};
}

/// In SI. Whatever is not set is chosen automatically.
struct AxisScale {
    std::optional<double> low = {};
    std::optional<double> high = {};
    std::optional<double> step = {};

    friend bool operator==(const AxisScale&, const AxisScale&) = default;

    bool hasLimits() const { return low || high; }
    /// `automatic`, with the ends that are set. An end that is not set stays on its own side of the other.
    Interval limited(Interval automatic) const;
    /// The step, unless it would divide the range into too many parts.
    std::optional<double> stepWithin(Interval range) const;
    /// Refuses a range that is empty or too narrow to draw, and a step that does not suit it.
    Failure check() const;
};

struct AxisStyle {
    AxisScale scale = {};
    QString title = {};

    friend bool operator==(const AxisStyle&, const AxisStyle&) = default;
};

/// The texts are as typed, with their linked values and formulas.
struct PictureStyle {
    AxisStyle x = {};
    AxisStyle y = {};
    QString title = {};
    Grid grid = Grid::Major;
    /// The legend's place inside the plot, from (0, 0) at the top left to (1, 1) at the bottom right.
    std::optional<Vec3> legend = {};
    /// Only for the stage.
    bool axesHidden = false;

    friend bool operator==(const PictureStyle&, const PictureStyle&) = default;
};

struct ShownAxis {
    AxisScale scale = {};
    Caption title = {};
    /// The unit that the title names. The ticks then use it.
    std::optional<ShownUnit> unit = {};
};

/// A PictureStyle with its texts filled in.
struct ShownStyle {
    ShownAxis x = {};
    ShownAxis y = {};
    Caption title = {};
    Grid grid = Grid::Major;
    std::optional<Vec3> legend = {};
    bool axesHidden = false;
    /// The horizontal axis has its title in a row of its own, and not in place of its last tick label.
    bool xTitleBelow = false;
};

/// Whatever is not set is chosen so that the runs differ.
struct RunStyle {
    std::optional<Hue> hue = {};
    std::optional<int> dash = {};
    MarkerShape marker = MarkerShape::None;

    friend bool operator==(const RunStyle&, const RunStyle&) = default;
};

/// The names of Hue, of the first dash patterns and of MarkerShape in files.
inline QStringList colourNames() {
    return {"black", "grey", "blue", "orange", "green", "purple", "gold", "teal"};
}
inline QStringList dashNames() {
    return {"solid", "dashed", "dotted", "dash-dot", "long-dashed", "dash-dot-dot", "short-dashed"};
}
inline QStringList markerNames() {
    return {"none", "circle", "square", "triangle", "diamond", "cross"};
}

/// The id of the slide's own run (0) or of a pinned run, in a legend and as the quantity of its path.
inline QString runId(qsizetype number) {
    return u'@' + QString::number(number);
}
inline bool isRunId(const QString& id) {
    return id.startsWith(u'@');
}

struct LegendEntry {
    QString label;
    Hue hue;
    int dash;
    bool main = false;
    /// The label is drawn on the path itself.
    bool onPath = false;
    MarkerShape marker = MarkerShape::None;
    /// A `runId`, or the key under which the teacher can rename a feature's curve.
    QString id = {};
};

} // namespace arcwise
