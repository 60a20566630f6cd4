// The teacher's diagram on the trajectory: angles, vectors, dimensions, points, text and arrows.
#pragma once

#include "lesson/diagram/motion_place.h"
#include "lesson/slide/slide.h"

namespace arcwise {

inline constexpr QLatin1String kDiagramTool("diagram");
inline constexpr int kMostAnnotations = 60;

enum class LabelStyle { Symbol, Value, Both, QuestionMark, Nothing };

struct Annotation {
    /// Those before Point describe a launch, and a slide has at most one of each.
    enum class Kind {
        Angle,
        Velocity,
        Components,
        LaunchHeight,
        MaximumHeight,
        Range,
        ObstacleDistance, ///< Of the wall, or else of the target
        ObstacleHeight,
        Point,
        Text,
        Arrow,
    };

    Kind kind = Kind::Point;
    LabelStyle label = LabelStyle::Symbol;
    /// A point's letter, a note, or a symbol to replace the usual one.
    QString text = {};
    MotionPlace place = {};
    /// In units of the motion's size. For text and for an arrow's ends it is measured from `place`. For an angle its x
    /// is the radius, and for a dimension the distance from the usual position.
    Vec3 offset = {};
    Vec3 tip = {};
    /// The velocity at a point, and its components.
    std::optional<LabelStyle> velocity = {};
    std::optional<LabelStyle> components = {};
    /// Where the labels of its vectors have been dragged to, under "v", "x" or "y". Each is measured from the vector's
    /// tip, in units of the launch speed.
    QMap<QString, Vec3> labelShifts = {};

    friend bool operator==(const Annotation&, const Annotation&) = default;

    bool describesLaunch() const { return kind < Kind::Point; }
};

struct Annotations {
    QList<Annotation> items = {};
    bool hidesAutomaticLabels = false;
    bool notToScale = false;
    /// A schematic's path does not stop short of the wall or the target.
    bool wholePath = false;

    friend bool operator==(const Annotations&, const Annotations&) = default;

    /// The index of the first item of this kind, or -1.
    qsizetype find(Annotation::Kind kind) const {
        const auto found = std::ranges::find(items, kind, &Annotation::kind);
        return found == items.end() ? -1 : found - items.begin();
    }
};

/// The names of LabelStyle and Annotation::Kind in files.
inline QStringList labelStyleNames() {
    return {"symbol", "value", "both", "question", "none"};
}
inline QStringList annotationNames() {
    return {"angle", "velocity",          "components",      "launch_height", "maximum_height",
            "range", "obstacle_distance", "obstacle_height", "point",         "text",
            "arrow"};
}

/// An annotation at its usual place, clear of those that the slide has. A point gets the next free letter.
Annotation newAnnotation(Annotation::Kind kind, const Annotations& existing);
/// Removes the feature from the slide if nothing is left in it.
void setAnnotations(Slide& slide, const Annotations& annotations);

} // namespace arcwise
