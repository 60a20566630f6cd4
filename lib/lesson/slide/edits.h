// Changes to a slide that touch more than one of its fields.
#pragma once

#include "lesson/slide/slide.h"

namespace arcwise {

/// Moves a handle of the model or of a feature to a point. `now` is the body's state at the playhead.
void dragHandle(Slide& slide, const QString& handle, Vec3 point, const State& now);
/// Restores the model's default values, and removes the features that depend on them.
void resetValues(Slide& slide);
/// Hides everything except the pinned runs.
void askFirst(Slide& slide);
/// If the slide hides things, also hides the items that `before` lacked. A slide that gains an answer starts hiding.
void hideNewItems(Slide& slide, const Slide& before, bool questionOpen);
/// Sets the style of the stage or a chart. The default style is not stored.
void setPictureStyle(Slide& slide, const QString& picture, const PictureStyle& style);
/// An empty name restores the usual one.
void setCurveName(Slide& slide, const QString& id, const QString& name);
/// Removes the teacher's ranges, titles, grids, legends, names and styles of runs.
void resetAppearance(Slide& slide);

void setListed(QStringList& list, const QString& id, bool listed);

} // namespace arcwise
