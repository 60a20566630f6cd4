// The lengths that a diagram can mark with a dimension arrow.
#pragma once

#include "lesson/diagram/annotation_labels.h"
#include "lesson/diagram/diagram_layout.h"

namespace arcwise {

struct MarkedLength {
    LabelledValue quantity;
    Hue hue;
    /// The two points whose horizontal or vertical distance it is.
    std::array<Vec3, 2> between;
    /// The ends of the arrow in its usual position, and the unit vector along which it can be moved away.
    std::array<Vec3, 2> ends;
    Vec3 outwards;
    /// It does not depend on the path.
    bool isOfLaunch = false;
    /// The quantity whose automatic mark it replaces.
    QString replaces = {};
};

/// Empty if the annotation is not a dimension, or if the motion has no such length.
std::optional<MarkedLength> markedLength(Annotation::Kind kind, const DiagramLayout& layout);

} // namespace arcwise
