// The marks and handles of the teacher's diagram.
#pragma once

#include "lesson/diagram/diagram_layout.h"
#include "lesson/slide/contribution.h"

namespace arcwise {

Diagram drawAnnotations(const Annotations& annotations, const DiagramLayout& layout, const Labeller& labeller,
                        const Format& format);
/// Returns whether the handle is one of the diagram's.
bool dragAnnotation(Slide& slide, const QString& handle, Vec3 point);
/// Attaches the item to another place. A text or an arrow stays where it is drawn.
void attach(Annotation& item, const MotionPlace& place, const Slide& slide);
QString annotationName(Annotation::Kind kind, const Slide& slide);

} // namespace arcwise
